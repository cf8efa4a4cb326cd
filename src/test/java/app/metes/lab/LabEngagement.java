package app.metes.lab;

import app.metes.cli.Run;
import app.metes.plan.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** An engagement in a lab's scratch folder, driven by the command line. */
public record LabEngagement(Lab lab, Path file) {
    private static final Instant START = Instant.now().minusSeconds(60);

    public void apply(String plan) {
        Run.metes("apply", file, lab.write("plan.yaml", plan)).succeeded();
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
                .forEach(group ->
                        apply("reviews: [{key: '%s', by: Assessor, dismissed: None applies.}]".formatted(group)));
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
