package app.metes.workbench.bundle;

import app.metes.evidence.StoredFile;
import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.Evidence;
import app.metes.report.HtmlReport;
import app.metes.report.ReportOptions;
import app.metes.report.content.NearbyLines;
import app.metes.report.print.Rendered;
import app.metes.seal.bag.Bag;
import app.metes.seal.bag.BundleContents;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import app.metes.workbench.handover.WriteReport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The web page in a bundle. It tells the signed report at full length, and nothing of the evidence that the bundle keeps back. */
record BundledReader(Engagement engagement, WriteBundle.Request request, BundleContents contents, Masking masking) {
    private static final int SHORT_PASSAGE = 3;
    private static final int LINES_BEFORE = 2;
    private static final int LINES_AFTER = 4;
    private static final int LINE_WIDTH = 160;

    /** @param today gives the words and the lines that the PDF leaves out; its verdicts are the signed ones */
    Rendered write(HandOver signed, HandOver today) {
        Set<String> keptBack = Stream.concat(request.withhold().stream(), request.replace().keySet().stream())
                .map(Evidence::sha256)
                .collect(Collectors.toSet());
        // Reasons quote the evidence. The PDF's own have lost every word that is on none of its pages.
        Assessment assessment = keptBack.isEmpty()
                ? Records.with(
                        today.assessment(),
                        Assessment::tools,
                        signed.assessment().tools())
                : signed.assessment();
        HandOver told = Records.with(
                Records.with(
                        Records.with(signed, HandOver::assessment, assessment), HandOver::reviews, today.reviews()),
                HandOver::excerpts,
                today.excerpts().stream()
                        .filter(excerpt -> !keptBack.contains(excerpt.sha256()))
                        .toList());
        ReportOptions options = new WriteReport(engagement).options(null, false);
        ReportOptions carried = Records.with(
                options,
                ReportOptions::images,
                item -> keptBack.contains(item.sha256())
                        ? Optional.empty()
                        : options.images().apply(item));
        List<String> about = new ArrayList<>(List.of("This is a copy for reading. The signed report is " + Bag.PDF
                + ", and README.txt says how to check it."));
        if (!keptBack.isEmpty()) {
            about.add("The assessor withheld or replaced " + English.count(keptBack.size(), "file")
                    + " of evidence, whose lines are not shown here.");
        }
        if (!contents.notRecomputable().isEmpty()) {
            about.add(English.count(contents.notRecomputable().size(), "verdict")
                    + " cannot be recomputed from this bundle. README.txt names each.");
        }
        return HtmlReport.render(told, carried, about, nearby());
    }

    /** Passages come file by file, so only one is open at a time. */
    private Function<HandOver.Excerpt, NearbyLines> nearby() {
        Map<String, Evidence> readable = engagement.snapshot().evidence().stream()
                .filter(item -> item.purged() == null)
                .collect(Collectors.toMap(Evidence::sha256, item -> item, (first, _) -> first));
        Map<String, StoredFile> open = new HashMap<>();
        return cited -> {
            long last = Math.max(cited.line(), cited.endLine());
            Evidence item = readable.get(cited.sha256());
            if (item == null || last - cited.line() >= SHORT_PASSAGE) {
                return NearbyLines.NONE;
            }
            open.keySet().retainAll(Set.of(item.sha256()));
            StoredFile file =
                    open.computeIfAbsent(item.sha256(), _ -> new StoredFile(engagement.file(), item, masking));
            long first = Math.max(1, cited.line() - LINES_BEFORE);
            return new NearbyLines(
                    file.lines(first, (int) (cited.line() - first), LINE_WIDTH),
                    file.lines(last + 1, LINES_AFTER, LINE_WIDTH));
        };
    }
}
