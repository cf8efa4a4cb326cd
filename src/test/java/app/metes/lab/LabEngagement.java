package app.metes.lab;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.plan.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An engagement in a lab's scratch folder, driven by the command line. */
public record LabEngagement(Lab lab, Path file) {
    public static final List<String> WAIVERS =
            List.of("permitted: Accepted., access: write", "excluded: {by: Owner, reason: Reviewed apart.}");

    private static final Instant START = Instant.now().minusSeconds(60);

    /** A new engagement, with the records of this plan. */
    public static LabEngagement begin(Lab lab, String name, String plan) {
        LabEngagement records = new LabEngagement(lab, lab.scratch().resolve(name + ".metes"));
        records.metes("new");
        records.apply(plan);
        return records;
    }

    /** Runs a command on this engagement, which must succeed. */
    public Run metes(String command, Object... arguments) {
        return Run.metes(Stream.concat(Stream.of(command, file), Stream.of(arguments))
                        .toArray())
                .succeeded();
    }

    /** Imports files of the host. */
    public void take(List<Path> files) {
        metes(
                "import",
                Stream.concat(Stream.of("--source", "host"), files.stream()).toArray());
    }

    /** Runs the request list's commands for the cluster, and imports what they leave. */
    public void askTheCluster(String name) {
        Path request = lab.scratch().resolve(name + ".md");
        metes("request", "-o", request);
        Path answers = lab.folder(name + "-answers");
        lab.sh("cd %s && sed -n 's/NODE/node-1/; /^    kubectl/p' %s | sh -e".formatted(answers, request))
                .succeeded();
        take(List.of(answers));
    }

    /** Approves the cases, and writes the kit in a folder of this name. */
    public Path kit(String name) {
        authorise();
        Path kit = lab.scratch().resolve(name);
        metes("kit", "-o", kit);
        return kit;
    }

    /** Imports what a kit left, all of which must be understood. */
    public Run takeResults(Path kit) {
        Run imported = metes("import", kit.resolve("results.tar.gz"));
        assertThat(imported.out() + imported.err()).doesNotContain("attachment", "warning", "skipped");
        return imported;
    }

    /** The lab does not prove the reader of Kubernetes' files, so a reviewer must. */
    public void confirmManifests() {
        status().get("evidence")
                .valueStream()
                .filter(item -> item.get("format").asText().equals("kubernetes"))
                .map(item -> "- {sha256: %s, confirmed: {by: Assessor, version: '1.34', reason: Read in full.}}\n"
                        .formatted(item.get("sha256")))
                .reduce(String::concat)
                .ifPresent(files -> apply("evidence:\n" + files));
    }

    /** Gives the same waiver, which is one of {@link #WAIVERS}, to each of these interfaces. */
    public void waive(List<String> keys, String waiver) {
        apply(keys.stream()
                .map(key -> "{key: '%s', %s}".formatted(key, waiver))
                .collect(Collectors.joining(", ", "interfaces: [", "]")));
    }

    public static List<String> blocking(JsonNode status) {
        return status.get("interfaces")
                .valueStream()
                .filter(one -> one.get("blocking").asBoolean())
                .map(one -> one.get("key").asText())
                .toList();
    }

    public void apply(String plan) {
        metes("apply", lab.write("plan.yaml", plan));
    }

    public JsonNode status() {
        return Run.metes("status", file, "--json").json();
    }

    /** The owner approves the cases as they were proposed. */
    public void authorise() {
        JsonNode status = status();
        apply("""
            authorities:
            - {key: A-%s, granted-by: Owner, from: %s, until: %s, revisions: [%1$s], continue-after-crossing: true,
               interfaces: %4$s, cases: %5$s}
            """.formatted(
                status.get("revision").asText(),
                START,
                START.plusSeconds(3600),
                Json.compact(
                        each(status, "cases", "interface").stream().distinct().toList()),
                each(status, "cases", "key")));
    }

    public void dismissAdvisories() {
        each(status(), "leads", "group").stream()
                .filter(group -> group.startsWith("advisories-"))
                .distinct()
                .map("- {key: '%s', by: Assessor, dismissed: None applies.}\n"::formatted)
                .reduce(String::concat)
                .ifPresent(reviews -> apply("reviews:\n" + reviews));
    }

    public static List<String> each(JsonNode status, String list, String field) {
        return status.get(list)
                .valueStream()
                .map(one -> one.path(field).asText())
                .toList();
    }

    public static List<String> keysWith(JsonNode status, String interfaceStatus) {
        return status.get("interfaces")
                .valueStream()
                .filter(one -> one.get("status").asText().equals(interfaceStatus))
                .map(one -> one.get("key").asText())
                .toList();
    }
}
