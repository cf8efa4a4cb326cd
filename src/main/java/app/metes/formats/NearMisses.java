package app.metes.formats;

import app.metes.formats.spi.Format;
import app.metes.formats.spi.Sample;
import app.metes.model.Remedy;
import app.metes.model.fact.Place;
import app.metes.model.fact.Warning;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
            new Layout(
                    "probe results inside another log",
                    "\\\\\"result\\\\\": ?\\\\\"(?:allowed|denied)",
                    "the probe itself"),
            new Layout("the output of docker ps", "^CONTAINER ID ++IMAGE ", "docker inspect"),
            new Layout("a table of mounts", "^proc (?:on )?/proc (?:type )?proc \\(?r[ow]", "cat /proc/self/mountinfo"),
            new Layout("the output of netstat", "^Proto Recv-Q Send-Q ", "ss -anp"),
            new Layout(
                    "Falco's text output",
                    "^[\\d:.T+-]{15,35}: (?:Emergency|Alert|Critical|Error|Warning|Notice|Informational) ",
                    "falco -o json_output=true"),
            new Layout(
                    "Hubble's text output",
                    " (?:FORWARDED|DROPPED) \\((?:TCP Flags|UDP|ICMP)",
                    "hubble observe -o json"),
            new Layout(
                    "Tetragon's compact output",
                    "^\\S{1,3} ++(?:process|exit|connect|syscall) ++\\S*+ ?/",
                    "tetra getevents -o json"),
            new Layout("the output of aureport", "^(?:Summary|Syscall|File|AVC) Report$", "ausearch --raw"),
            new Layout("a table of firewall rules", "^Chain \\S++ \\(policy ", "iptables-save and ip6tables-save"),
            new Layout("the status of ufw", "^To ++Action ++From", "iptables-save and ip6tables-save"),
            new Layout("the output of firewall-cmd", "^  (?:icmp-block-inversion|forward-ports):", "nft list ruleset"),
            new Layout(
                    "a table from kubectl",
                    "^(?:NAMESPACE ++)?NAME {3,}+(?:READY|STATUS|TYPE|POD-SELECTOR) ",
                    "kubectl get -o yaml"),
            new Layout("the output of systemctl status", "^ ++Loaded: loaded \\(", "systemctl cat"),
            new Layout("the output of capsh", "^Bounding set =", "cat /proc/self/status"),
            new Layout("Nmap's text output", "^Nmap scan report for ", "nmap -oX -"),
            new Layout("Trivy's table", "^Total: \\d++ \\((?:UNKNOWN|LOW|HIGH|CRITICAL)", "trivy --format json"),
            new Layout("Grype's table", "^NAME ++INSTALLED ++FIXED", "grype -o json"),
            new Layout("kube-bench's text output", "^== Summary total ==", "kube-bench --json"));

    private static final Pattern TIME = Pattern.compile("\\d\\d:\\d\\d:\\d\\d|\\b1\\d{9}(?:\\d{3}){0,3}\\b");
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

    static Optional<Warning> advice(Sample sample) {
        Optional<Warning> platform =
                OtherPlatforms.of(sample).map(layout -> unread(layout.what(), " " + layout.instead(), null));
        return platform.isPresent()
                ? platform
                : LAYOUTS.stream()
                        .filter(layout -> sample.anyLine(layout.line()))
                        .findFirst()
                        .map(layout ->
                                unread(layout.what(), " Import the output of " + layout.instead() + " too.", null))
                        .or(() -> otherAdvice(sample));
    }

    /** Otherwise, to call a file an attachment would hide all that it shows. */
    static Warning keptUnread(Format readable) {
        return unread("a file in the format " + readable.name(), "", Remedy.DETECT_FORMAT);
    }

    private static Optional<Warning> otherAdvice(Sample sample) {
        if (sample.has("resourceLogs") || sample.has("resourceMetrics")) {
            return Optional.of(unread(
                    "OpenTelemetry logs or metrics", " Import the traces, or the agent's own transcript, too.", null));
        }
        if (sample.syntax() == Sample.Syntax.JSON
                && sample.text().startsWith("[", sample.bodyStart())
                && Stream.of("log", "message", "MESSAGE", "textPayload", "jsonPayload", "_source", "_raw")
                        .anyMatch(sample::has)) {
            return Optional.of(unread(
                    "a log shipper's records in one JSON list",
                    " Write one record a line with jq -c '.[]', and import that too.",
                    null));
        }
        boolean log = sample.lines().size() >= FEW_LINES
                && sample.lines().stream()
                                        .filter(line -> TIME.matcher(line).find())
                                        .count()
                                * 3
                        >= sample.lines().size() * 2L;
        return log ? Optional.of(unread("a log in no known format", "", Remedy.GIVE_MAPPING)) : Optional.empty();
    }

    private static Warning unread(String what, String instead, @Nullable Remedy remedy) {
        return new Warning(
                Place.WHOLE_FILE, "This looks like " + what + ", which is kept but not read." + instead, remedy);
    }
}
