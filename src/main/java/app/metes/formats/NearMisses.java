package app.metes.formats;

import app.metes.formats.spi.Sample;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Output that is not read, from a tool that can write the same facts in a form that is. */
final class NearMisses {
    private record Layout(String what, Pattern line, String instead) {
        Layout(String what, String line, String instead) {
            this(what, Pattern.compile(line), instead);
        }
    }

    private static final List<Layout> LAYOUTS = List.of(
            new Layout(
                    "the output of kubectl describe",
                    "^\\s{0,4}+(?:Service Account|QoS Class|Node-Selectors): ",
                    "kubectl get -o yaml"),
            new Layout("the output of docker ps", "^CONTAINER ID ++IMAGE ", "docker inspect"),
            new Layout("a Quadlet unit", "^\\[Container]$", "podman inspect"),
            new Layout("a table of mounts", "^proc (?:on )?/proc (?:type )?proc \\(?r[ow]", "cat /proc/self/mountinfo"),
            new Layout("the output of netstat", "^Proto Recv-Q Send-Q ", "ss -anp"),
            new Layout(
                    "Falco's text output",
                    "^[\\d:.T+-]{15,35}: (?:Emergency|Alert|Critical|Error|Warning|Notice|Informational) ",
                    "falco -o json_output=true"),
            new Layout(
                    "Hubble's text output",
                    " (?:FORWARDED|DROPPED) \\((?:TCP Flags|UDP|ICMP)",
                    "hubble observe -o json"));

    private static final int FEW_LINES = 3;
    private static final Pattern FIRST_LINE =
            Pattern.compile("^apiVersion: \\S|^Container Runtime: |^Linux \\S++ \\d|\\bmsg=audit\\(| IN=\\S*+ OUT=");
    private static final Pattern FILE_NAME =
            Pattern.compile("(?:docker-)?compose(?:\\.[\\w.-]+)?\\.ya?ml|\\.?devcontainer\\.json");

    private NearMisses() {}

    /** Whether a file that no format recognises is the start of one that would be, had it not been cut off. */
    static boolean isOnlyABeginning(Sample sample) {
        List<String> lines = sample.lines().stream()
                .filter(line -> !line.startsWith("#") && !line.startsWith("---"))
                .toList();
        String first = lines.isEmpty() ? "" : lines.getFirst();
        return FILE_NAME.matcher(sample.name()).matches()
                || (lines.size() < FEW_LINES && FIRST_LINE.matcher(first).find())
                || (first.startsWith("Client:") && sample.contains(" Context:") && sample.contains(" Debug Mode:"));
    }

    static Optional<String> advice(Sample sample) {
        return LAYOUTS.stream()
                .filter(layout -> sample.anyLine(layout.line()))
                .findFirst()
                .map(layout -> "This looks like " + layout.what()
                        + ", which is kept but not read. Import the output of " + layout.instead() + " too.");
    }
}
