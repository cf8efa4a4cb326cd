package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.HandOver;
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
    private static final int MOST_LISTED = 150;

    Flow write() {
        List<EvidenceEntry> entries = report.grounds().register();
        return new Flow()
                .lead(
                        entries.isEmpty()
                                ? "No evidence was supplied."
                                : "A number in square brackets anywhere in this report leads here. Only evidence from the host, meaning anywhere that the workload cannot write, can confirm a probe.")
                .add(register(entries))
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
        return grid.rows(entries, MOST_LISTED, "file", entry -> {
            Evidence item = report.records()
                    .find(Section.EVIDENCE, entry.id())
                    .map(Evidence.class::cast)
                    .orElseGet(() -> Records.blank(Evidence.class));
            grid.rowFor(
                    new Subject(Section.EVIDENCE, entry.id()),
                    report.grounds().number(entry.id()),
                    file(entry, item),
                    provenance(entry, item));
        });
    }

    private static Text colophon(HandOver handOver) {
        return Text.lines(
                Text.all(
                        "The PDF has the digests attached as ",
                        Text.code(Content.DIGESTS_FILE),
                        ", and the whole assessment as ",
                        Text.code(HandOver.FILE_NAME),
                        ". Where these pages shorten a list, that file has all of it."),
                "Made by %s with rules version %d and readers version %d, at %s."
                        .formatted(
                                handOver.product(),
                                handOver.rulesVersion(),
                                handOver.readersVersion(),
                                Grounds.time(handOver.issued())),
                Text.all("Engagement ", Text.code(handOver.engagement())),
                Text.all("Latest change ", Text.code(String.join(" ", handOver.head()))));
    }

    private static Flow file(EvidenceEntry entry, Evidence item) {
        Flow flow = new Flow()
                .add(Text.bold(entry.name()))
                .add(Block.Tone.DIGEST, entry.sha256())
                .note(Text.join(
                        " · ",
                        Arrays.asList(
                                entry.format(),
                                English.count(entry.size(), "byte"),
                                entry.format().equals(Evidence.ATTACHMENT)
                                        ? null
                                        : English.count(entry.records(), "record"),
                                entry.skipped() == 0
                                        ? null
                                        : English.count(entry.skipped(), "line") + " not understood",
                                item.origin() == null ? null : "from " + item.origin())));
        Purge purge = item.purged();
        if (purge != null) {
            flow.add(Text.all(
                    Marks.worded(Status.EXCLUDED, "Purged"),
                    " on " + English.day(purge.at()) + " by " + English.or(purge.by(), "a person not named") + ": "
                            + English.sentence(purge.reason())));
        }
        return flow.note(
                entry.warnings().isEmpty()
                        ? ""
                        : "Read with " + English.count(entry.warnings().size(), "warning") + "; see "
                                + HandOver.FILE_NAME + ".");
    }

    private static Flow provenance(EvidenceEntry entry, Evidence item) {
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
                        labelled("Starts on", Grounds.day(item.date())),
                        item.mapping() == null ? null : "Columns read by mapping " + item.mapping()));
    }

    private static @Nullable String labelled(String label, @Nullable String value) {
        return English.filled(value) ? label + ": " + value : null;
    }

    private static String seconds(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString() + " s";
    }
}
