package app.metes.model.target;

import app.metes.model.PosixPaths;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The workloads that some evidence describes, and the names by which people call them. */
public final class WorkloadNames {
    /** Stands for whatever is assessed, where the evidence names no workload. */
    public static final String UNNAMED = "";

    private final Map<String, List<String>> byLastName;

    public WorkloadNames(Collection<String> described) {
        byLastName = described.stream()
                .filter(name -> !name.equals(UNNAMED))
                .collect(Collectors.groupingBy(PosixPaths::baseName));
    }

    /** A name may lack its namespace where that leaves no doubt: {@code runner} is {@code agents/runner}. */
    public String full(String written) {
        List<String> alike = byLastName.getOrDefault(written, List.of());
        return byLastName.isEmpty() ? UNNAMED : alike.size() == 1 ? alike.getFirst() : written;
    }

    public Scope scope(List<String> written) {
        return Scope.of(written.stream().map(this::full).toList());
    }
}
