package app.metes.evidence;

import app.metes.model.PosixPaths;
import app.metes.model.record.Source;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which files of one folder or archive were made on the host, where it is a returned run kit. */
public record KitLayout(@Nullable String hostFolder) {
    static final KitLayout NONE = new KitLayout(null);

    static final String MARKER = "metes-kit.txt";

    /** Only the outermost marker counts, and none in the workload's folder, since the workload could have written it. */
    public static KitLayout of(Path imported, List<String> names) {
        if (String.valueOf(imported.toAbsolutePath().normalize().getFileName()).matches("workload(?:\\..*)?")) {
            return NONE;
        }
        return new KitLayout(names.stream()
                .filter(name -> PosixPaths.baseName(name).equals(MARKER) && !("/" + name).contains("/workload/"))
                .min(Comparator.comparingLong(
                        name -> name.chars().filter(c -> c == '/').count()))
                .map(marker -> marker.substring(0, marker.length() - MARKER.length()) + "host/")
                .filter(host -> names.stream().anyMatch(name -> name.startsWith(host)))
                .orElse(null));
    }

    /** The name of the file that marks it; empty for no kit. */
    String marker() {
        return hostFolder == null ? "" : hostFolder.replaceFirst("host/$", MARKER);
    }

    public boolean isKit() {
        return hostFolder != null;
    }

    public Source sourceOf(String name) {
        return hostFolder != null && name.startsWith(hostFolder) ? Source.HOST : Source.WORKLOAD;
    }
}
