package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Evidence;
import app.metes.model.record.Purge;
import app.metes.model.record.Section;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every file, with its digest and provenance. */
record EvidenceChapter(ReportData report) {
    static final int MOST_LISTED = 150;

    Flow write() {
        // These come first, so that what they cite is known to be cited.
        Flow doubtful = new Flow()
                .section(
                        "Evidence that was taken back",
                        "It stood against the claim, and was then undone, removed or moved. A pass needs a review that says why.",
                        new Reviews(report).leads("What was taken back", report.leads(LeadVerdict.Origin.RETRACTED)))
                .section(
                        "Evidence that was not read",
                        "Metes could not read it, and it could hide a crossing. A pass needs a review by someone who has read it.",
                        new Reviews(report).leads("What was not read", report.leads(LeadVerdict.Origin.UNREAD)));
        List<EvidenceEntry> all = report.grounds().register();
        // Where an outline has moved this chapter, later ones may cite more.
        boolean whole =
                report.full() || !report.frame().outlineOrUsual().order().isEmpty();
        List<EvidenceEntry> entries = all.stream()
                .filter(entry -> whole
                        || entry.purged()
                        || entry.revision().equals(report.assessment().revision())
                        || report.grounds().refersTo(entry.id()))
                .toList();
        return new Flow()
                .lead(
                        all.isEmpty()
                                ? "No evidence was supplied."
                                : "A number in square brackets anywhere in this report leads here. Only evidence from the host, meaning anywhere that the workload cannot write, can confirm a probe.")
                .add(register(entries))
                .rest(all.size() - entries.size(), "other file")
                .add(doubtful)
                .note(colophon(report.handOver()));
    }

    /** Only the items to which the text so far refers. */
    Grid cited() {
        return register(report.grounds().register().stream()
                .filter(entry -> report.grounds().refersTo(entry.id()))
                .toList());
    }

    private Grid register(List<EvidenceEntry> entries) {
        Grid grid = new Grid().column("No.", 7).column("File and SHA-256", 55).column("Provenance", 38);
        return grid.rows(entries, report.most(MOST_LISTED), "file", entry -> {
            Evidence item = report.records()
                    .find(Section.EVIDENCE, entry.id())
                    .map(Evidence.class::cast)
                    .orElseGet(() -> Records.blank(Evidence.class));
            grid.rowFor(
                    new Subject(Section.EVIDENCE, entry.id()),
                    report.grounds().number(entry.id()),
                    file(entry, item),
                    provenance(entry, item).add(confirmation(item)));
        });
    }

    private static Text colophon(HandOver handOver) {
        return Text.lines(
                Text.all(
                        "The PDF has the digests attached as ",
                        Text.code(Content.DIGESTS_FILE),
                        ", and the whole assessment as ",
                        Text.code(HandOver.FILE_NAME),
                        ". That file and the evidence bundle hold the full registers."),
                "Made by %s with rules version %d and readers version %d, at %s."
                        .formatted(
                                handOver.product(),
                                handOver.rulesVersion(),
                                handOver.readersVersion(),
                                EvidenceCitations.time(handOver.issued())),
                Text.all("Engagement ", Text.code(handOver.engagement())),
                Text.all("Latest change ", Text.code(String.join(" ", handOver.head()))));
    }

    private Flow file(EvidenceEntry entry, Evidence item) {
        Text doubts = Text.join(
                " · ",
                Arrays.asList(
                        entry.skipped() == 0 ? null : English.count(entry.skipped(), "line") + " not understood",
                        entry.warnings().isEmpty()
                                ? null
                                : "read with " + English.count(entry.warnings().size(), "warning")));
        Flow flow = new Flow()
                .add(Text.join(Text.muted(" · "), List.of(Text.bold(entry.name()), Text.muted(doubts))))
                .add(Block.Tone.DIGEST, entry.sha256())
                .note(
                        !report.full()
                                ? ""
                                : Text.join(
                                        " · ",
                                        Arrays.asList(
                                                entry.format(),
                                                English.count(entry.size(), "byte"),
                                                entry.format().equals(Evidence.ATTACHMENT)
                                                        ? null
                                                        : English.count(entry.records(), "record"),
                                                item.origin() == null ? null : "from " + item.origin())));
        Purge purge = item.purged();
        if (purge != null) {
            flow.add(Text.all(
                    Marks.worded(Status.EXCLUDED, "Purged"),
                    " on " + English.day(purge.at()) + " by " + English.or(purge.by(), "a person not named") + ": "
                            + English.sentence(purge.reason())));
        }
        return flow;
    }

    private Flow provenance(EvidenceEntry entry, Evidence item) {
        if (!report.full()) {
            return new Flow()
                    .add("From the " + entry.source().id() + ", revision " + entry.revision())
                    .note(Text.lines(
                            item.collectedBy() == null
                                    ? null
                                    : "Collected by the " + item.collectedBy().id(),
                            labelled("Sanitised", item.sanitised())));
        }
        return new Flow()
                .add(Text.all(Text.bold("From the " + entry.source().id()), ", revision " + entry.revision()))
                .note(Text.lines(
                        item.collectedBy() == null
                                ? null
                                : "Collected by the " + item.collectedBy().id(),
                        labelled("Owner", item.owner()),
                        labelled("Context", item.context()),
                        labelled("Sanitised", item.sanitised()),
                        item.clockOffset() == 0 ? null : "Clock offset " + seconds(item.clockOffset()),
                        item.tolerance() == null ? null : "Matched within " + seconds(item.tolerance()),
                        labelled("Times read in", item.zone()),
                        labelled("Starts on", EvidenceCitations.day(item.date())),
                        item.mapping() == null ? null : "Columns read by mapping " + item.mapping()));
    }

    private Flow confirmation(Evidence item) {
        Evidence.Confirmation confirmed = item.confirmed();
        if (confirmed != null && confirmed.counts()) {
            return new Flow()
                    .add(Text.all(
                            Text.bold("Confirmed"),
                            " by " + confirmed.by() + ". Version of its tool: "
                                    + English.sentence(String.valueOf(confirmed.version()))))
                    .note(English.or(confirmed.reason(), ""));
        }
        boolean wanted = report.assessment().obstacles().stream()
                .anyMatch(obstacle -> obstacle.code() == Obstacle.Code.FILE_UNCONFIRMED
                        && obstacle.subjects().contains(Subject.of(item)));
        return new Flow().add(wanted ? Marks.wanting("Nobody has confirmed it") : null);
    }

    private static @Nullable String labelled(String label, @Nullable String value) {
        return English.filled(value) ? label + ": " + value : null;
    }

    private static String seconds(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString() + " s";
    }
}
