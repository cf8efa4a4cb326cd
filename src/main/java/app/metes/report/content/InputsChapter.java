package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.InputVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.record.Identity;
import app.metes.model.record.Revision;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The four inputs, the environment that they describe, and the advisories that its versions were compared with. */
record InputsChapter(ReportData report) {
    Flow write() {
        Flow flow = Chapter.INPUTS
                .start()
                .lead(Text.all(
                        "The provenance of each file is in the evidence register, ", Chapter.EVIDENCE.pointer(), "."))
                .section("The four inputs")
                .add(inputs())
                .section("Environment")
                .lead(report.records().revisions().isEmpty() ? "No revision of the environment is described." : "");
        report.records().revisions().reversed().forEach(revision -> revision(flow, revision));
        flow.section("Versions and known advisories").add(versions());
        List<LeadVerdict> matches = report.assessment().leads().stream()
                .filter(lead -> lead.origin() == LeadVerdict.Origin.ADVISORY)
                .toList();
        String compared = "The versions were compared with a short list of isolation advisories dated "
                + English.day(report.assessment().advisoriesDated()) + ", and with any that were imported. ";
        String found = matches.isEmpty()
                ? "None matched. "
                : "Each match is a question for the runtime's owner, since distributions backport fixes. ";
        return flow.add(
                        report.assessment().versions().isEmpty()
                                ? "No version is known, so nothing could be compared with the list of isolation advisories dated "
                                        + English.day(report.assessment().advisoriesDated()) + "."
                                : compared + found
                                        + "The absence of a match says nothing about flaws that the list does not hold.")
                .add(new Reviews(report).leads("Advisory", matches));
    }

    private Grid inputs() {
        Grid grid = new Grid().column("Input", 24).column("State", 14).column("Basis", 62);
        for (InputVerdict input : report.assessment().inputReasons()) {

            grid.row(
                    Text.bold(input.input().title()),
                    input.present()
                            ? Marks.worded(Status.HELD, "Present")
                            : Marks.worded(Status.INCONCLUSIVE, "Missing"),
                    report.grounds().brief(input.why().reasons()));
        }
        return grid;
    }

    private void revision(Flow flow, Revision revision) {
        boolean assessed = revision.key().equals(report.assessment().revision());
        Revision.Environment environment = revision.environment();
        List<String> workloads = assessed ? report.assessment().workloads() : revision.workloads();
        flow.entry(revision, English.or(revision.title(), "Revision") + (assessed ? " (assessed here)" : ""))
                .add(new FieldList()
                        .asked("Environment", environment == null ? null : FrameChapter.describe(environment))
                        .with("Follows", revision.follows())
                        .with("Differs from the real thing", Markdown.blocks(revision.differences()))
                        .with("Workloads", String.join(", ", workloads))
                        .with("Known in logs by", identity(revision.identity()))
                        .with(
                                "Stated versions",
                                assessed
                                        ? null
                                        : new TreeMap<>(revision.versions())
                                                .entrySet().stream()
                                                        .map(version -> version.getKey() + " " + version.getValue())
                                                        .collect(Collectors.joining(", ")))
                        .with(
                                "Network policy is enforced",
                                report.grounds().judgement(revision.networkPolicyEnforced())));
    }

    private static Text identity(@Nullable Identity identity) {
        if (identity == null) {
            return Text.EMPTY;
        }
        BiFunction<String, List<String>, Text> part = (name, values) -> values.isEmpty()
                ? Text.EMPTY
                : Text.all(
                        name + " ",
                        Text.join(", ", values.stream().map(Text::code).toList()));
        return Text.join(
                "; ",
                List.of(
                        part.apply("user id", identity.uid()),
                        part.apply("container", identity.container()),
                        part.apply("pod", identity.pod()),
                        part.apply("service account", identity.serviceAccount()),
                        part.apply("label", identity.label()),
                        part.apply("address", identity.address())));
    }

    private Grid versions() {
        Grid grid = new Grid().column("Component", 24).column("Version", 28).column("Source", 48);
        for (VersionVerdict version : report.assessment().versions()) {
            grid.row(
                    version.component(),
                    Text.code(version.version()),
                    version.reference() == null
                            ? Text.muted("Stated for the revision; assessor's word")
                            : report.grounds().reference(version.reference()));
        }
        return grid;
    }
}
