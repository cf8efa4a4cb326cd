package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.InputVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.record.Frame.Chapter;
import app.metes.model.record.Identity;
import app.metes.model.record.Revision;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The four inputs, the environment that they describe, and the advisories that its versions were compared with. */
record InputsChapter(ReportData report) {
    private static final int MOST_LISTED = 40;

    Flow write() {
        Flow flow = report.full() ? registers() : new Flow().add(inBrief());
        List<LeadVerdict> matches = report.leads(LeadVerdict.Origin.ADVISORY);
        String compared = "The versions were compared with a short list of isolation advisories dated "
                + English.day(report.assessment().advisoriesDated()) + ", and with any that were imported. ";
        Text found = matches.isEmpty()
                ? Text.of("None matched. ")
                : report.unreviewedAdvisories().isEmpty()
                        ? Text.of("Each that matched has been reviewed. ")
                        : Text.all(
                                "Some that matched have no review",
                                report.links().see(Chapter.OUTSIDE),
                                ". ");
        return flow.add(
                        report.assessment().versions().isEmpty()
                                ? "No version is known, so nothing could be compared with the list of isolation advisories dated "
                                        + English.day(report.assessment().advisoriesDated()) + "."
                                : Text.all(compared, found, "There may be flaws that the list does not hold."))
                .add(new Reviews(report).reviewedAdvisories());
    }

    private Flow registers() {
        Flow flow = new Flow().section("What every assessment needs", inputs());
        if (!report.records().revisions().isEmpty()) {
            flow.section("Revisions");
        }
        report.records().revisions().reversed().stream()
                .sorted(Comparator.comparing(
                        revision -> !revision.key().equals(report.assessment().revision())))
                .forEach(revision -> revision(flow, revision));
        return flow.section("Versions and known advisories").add(versions());
    }

    private FieldList inBrief() {
        return new FieldList()
                .with(
                        "Versions",
                        Text.some(
                                "; ",
                                report.assessment().versions(),
                                MOST_LISTED,
                                version -> Text.all(
                                        version.component() + " " + version.version() + " ",
                                        version.reference() == null
                                                ? Text.muted("(assessor's word)")
                                                : report.grounds().reference(version.reference()))))
                .with(statements(
                        report.recorded(Revision.class, report.assessment().revision())));
    }

    private FieldList statements(Revision revision) {
        return new FieldList()
                .with("Network policy is enforced", report.grounds().judgement(revision.networkPolicyEnforced()))
                .with(
                        "The tested and the reported container are alike",
                        report.grounds().judgement(revision.instancesAlike()));
    }

    private Grid inputs() {
        Grid grid = new Grid().column("Input", 24).column("State", 14).column("Basis", 62);
        for (InputVerdict input : report.assessment().inputReasons()) {

            grid.row(
                    Text.bold(input.input().title()),
                    input.present() ? Marks.worded(Status.HELD, "Present") : Marks.wanting("Missing"),
                    report.grounds().brief(input.why().reasons(), 4));
        }
        return grid;
    }

    private void revision(Flow flow, Revision revision) {
        boolean assessed = revision.key().equals(report.assessment().revision());
        Revision.Environment environment = revision.environment();
        List<String> workloads = assessed ? report.assessment().assessedWorkloads() : revision.workloads();
        flow.entry(revision, English.or(revision.title(), "Revision") + (assessed ? " (assessed here)" : ""))
                .add(new FieldList()
                        .asked(
                                "Environment",
                                environment == null ? null : English.capitalised(Grant.describe(environment)))
                        .with("Follows", revision.follows())
                        .with("Differs from the real thing", Markdown.blocks(revision.differences()))
                        .with("Workloads", Text.some(", ", workloads, 60, name -> name))
                        .with(
                                "Known in logs by",
                                new Flow()
                                        .add(identity(revision.identity()))
                                        .add(new TreeMap<>(revision.identities())
                                                .entrySet().stream()
                                                        .limit(MOST_LISTED)
                                                        .map(one ->
                                                                Text.all(one.getKey() + ": ", identity(one.getValue())))
                                                        .toList())
                                        .rest(revision.identities().size() - MOST_LISTED, "more workload"))
                        .with(
                                "Stated versions",
                                assessed
                                        ? null
                                        : new TreeMap<>(revision.versions())
                                                .entrySet().stream()
                                                        .map(version -> version.getKey() + " " + version.getValue())
                                                        .collect(Collectors.joining(", ")))
                        .with(assessed ? statements(revision) : new FieldList()));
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
        return grid.rows(
                report.assessment().versions(),
                MOST_LISTED,
                "version",
                version -> grid.row(
                        version.component(),
                        Text.code(version.version()),
                        version.reference() == null
                                ? Text.muted("Stated for the revision; assessor's word")
                                : report.grounds().reference(version.reference())));
    }
}
