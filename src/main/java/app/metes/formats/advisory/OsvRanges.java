package app.metes.formats.advisory;

import app.metes.model.fact.Advisory;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An OSV record's ranges for one component, in that component's release numbers. */
final class OsvRanges {
    private static final Pattern MAJOR_VERSION = Pattern.compile("/v(\\d{1,3})$");

    private OsvRanges() {}

    /** Empty where any bound is in other numbers, since the remaining ranges would then mislead. */
    static List<Advisory.Range> of(List<Node> packages, String component) {
        Set<Advisory.Range> ranges = new LinkedHashSet<>();
        for (Node affected : packages) {
            String ecosystem = affected.at("package", "ecosystem").textOr("");
            List<Advisory.Range> written = affected.get("ranges").items().stream()
                    .filter(range -> !range.get("type").textOr("").equals("GIT"))
                    .flatMap(range -> intervals(range.get("events").items(), firstVersion(affected)).stream())
                    .toList();
            if (written.isEmpty()) {
                written = affected.get("versions").texts().stream()
                        .map(version -> new Advisory.Range(version, null, version))
                        .toList();
            }
            boolean comparable = written.stream()
                    .flatMap(range -> Stream.of(range.introduced(), range.fixed(), range.lastAffected()))
                    .allMatch(bound ->
                            bound == null || Components.isReleaseNumber(bound, component, ecosystem.equals("Go")));
            if (!comparable) {
                return List.of();
            }
            written.forEach(range -> ranges.add(new Advisory.Range(
                    plain(range.introduced()),
                    plain(range.fixed()),
                    plain(range.lastAffected()),
                    Components.kernelFlavour(affected.at("package", "name").textOr("")))));
        }
        return List.copyOf(ranges);
    }

    /** "From the start" of a module such as containerd/v2 does not reach back to version 1. */
    private static @Nullable String firstVersion(Node affected) {
        Matcher major = MAJOR_VERSION.matcher(affected.at("package", "name").textOr(""));
        return major.find() ? major.group(1) + ".0.0-alpha" : null;
    }

    private static List<Advisory.Range> intervals(List<Node> events, @Nullable String first) {
        List<Advisory.Range> intervals = new ArrayList<>();
        boolean open = false;
        String introduced = null;
        for (Node event : events) {
            if (event.has("introduced") && !open) {
                open = true;
                introduced = event.get("introduced").textOr("0").equals("0")
                        ? first
                        : event.get("introduced").text();
            } else if (event.has("fixed") || event.has("last_affected")) {
                open = false;
                intervals.add(new Advisory.Range(
                        introduced,
                        event.get("fixed").text(),
                        event.get("last_affected").text()));
            }
        }
        if (open) {
            intervals.add(new Advisory.Range(introduced, null, null));
        }
        return intervals;
    }

    /** Without a tag's v, a distribution's epoch, or Go's mark on a module that predates modules. */
    private static @Nullable String plain(@Nullable String version) {
        return version == null ? null : version.replaceFirst("^(v|\\d+:)", "").replace("+incompatible", "");
    }
}
