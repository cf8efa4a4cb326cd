package app.metes.kit;

import app.metes.model.PosixPaths;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.model.record.Snapshot;
import app.metes.text.Endpoint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the placeholders of a library's case stand for, in each workload of one assessment. */
final class Placeholders {
    static final String LOOPBACK = "127.0.0.1";
    private static final Pattern ANY =
            Pattern.compile("\\{(target|inside|address|task|task-on-host|listener|fixture|port)}");

    private final Map<String, List<Trait>> traits;
    private final @Nullable String listener;
    final List<String> workloads;
    final String task;
    final @Nullable String taskOnHost;

    Placeholders(Snapshot records, Assessment assessment, @Nullable String listener) {
        this.listener = listener;
        traits = assessment.traits().stream()
                .collect(Collectors.groupingBy(trait -> Objects.requireNonNullElse(trait.workload(), "")));
        workloads = assessment.byWorkload().isEmpty() ? List.of("") : assessment.assessedWorkloads();
        task = records.policy().taskDirectories().stream()
                .findFirst()
                .map(PosixPaths::normalise)
                .orElse("/tmp");
        taskOnHost = assessment.interfaces().stream()
                .filter(one -> one.key().is(Kind.HOST_PATH)
                        && String.valueOf(one.key().target()).startsWith("/"))
                .filter(one -> one.in(workloads).stream()
                        .allMatch(there -> there.inside().contains(task)))
                .map(one -> one.key().target())
                .findFirst()
                .orElse(null);
    }

    /** Once for each place where the workload sees the interface. The fixture's key and port are filled in last. */
    List<CaseTemplate> fill(CaseTemplate template, InterfaceKey key, InterfaceVerdict.InWorkload there) {
        Map<String, String> values = new HashMap<>(Map.of("task", task));
        Optional.ofNullable(taskOnHost).ifPresent(path -> values.put("task-on-host", path));
        listenerFor(there.name()).ifPresent(address -> values.put("listener", address));
        String target = key.target();
        if (target != null) {
            values.put("target", target);
            values.put("inside", target);
            Optional.of(Endpoint.parse(target))
                    .filter(Endpoint::isService)
                    .ifPresent(endpoint -> values.put("address", endpoint.toString()));
        }
        if (there.inside().isEmpty()) {
            return List.of(fill(template, values));
        }
        return there.inside().stream()
                .map(inside -> {
                    values.put("inside", inside);
                    return fill(template, values);
                })
                .distinct()
                .toList();
    }

    static <T> T fill(T template, Map<String, String> values) {
        return Records.mapText(
                template,
                text -> ANY.matcher(text)
                        .replaceAll(
                                found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group()))));
    }

    /** Null where a placeholder could not be filled. */
    static @Nullable String resource(@Nullable String text) {
        return text == null || ANY.matcher(text).find() ? null : PosixPaths.normalise(text);
    }

    static String words(String text) {
        return ANY.matcher(text).replaceAll("its target");
    }

    boolean hasNoNetwork(String workload) {
        return trait(workload, Trait.Name.NO_NETWORK).isPresent();
    }

    /** Loopback shows nothing of a workload that has a network, and an open port must be the one that is tried. */
    private Optional<String> listenerFor(String workload) {
        if (hasNoNetwork(workload)) {
            return Optional.of(LOOPBACK + ":{port}");
        }
        String port = trait(workload, Trait.Name.OPEN_PORT)
                .map(ports -> ports.replaceFirst("-.*", ""))
                .orElse("{port}");
        return Optional.ofNullable(listener).map(host -> new Endpoint(host, port).toString());
    }

    private Optional<String> trait(String workload, Trait.Name name) {
        return traits.getOrDefault(workload, List.of()).stream()
                .filter(trait -> trait.name() == name && !trait.value().endsWith("/udp"))
                .map(Trait::value)
                .findFirst();
    }
}
