package app.metes.report;

import app.metes.model.Key;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.Evidence;
import app.metes.model.record.Firm;
import app.metes.model.record.Frame;
import app.metes.model.record.Snapshot;
import app.metes.report.content.Content;
import app.metes.report.content.Edition;
import app.metes.report.content.Stationery;
import app.metes.report.pdf.PdfLayout;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How a document is to be made.
 *
 * @param paper null for the engagement's own choice, or else A4
 * @param draft whether it will stay unsigned
 * @param images gives the bytes of the logo and of cited screenshots
 * @param fontFolders where to look for characters that the bundled fonts lack
 * @param finding the one finding to print alone; null for the whole assessment
 */
public record ReportOptions(
        Frame.@Nullable Paper paper,
        boolean draft,
        Function<Evidence, Optional<byte[]>> images,
        List<Path> fontFolders,
        Firm firm,
        @Nullable Key finding) {
    public static ReportOptions of(
            Frame.@Nullable Paper paper, boolean draft, Function<Evidence, Optional<byte[]>> images) {
        return new ReportOptions(paper, draft, images, PdfLayout.usualFontFolders(), Firm.NONE, null);
    }

    public ReportOptions withFirm(Firm chosen) {
        return new ReportOptions(paper, draft, images, fontFolders, chosen, finding);
    }

    public ReportOptions withFinding(@Nullable Key chosen) {
        return new ReportOptions(paper, draft, images, fontFolders, firm, chosen);
    }

    ReportOptions asDraft() {
        return new ReportOptions(paper, true, images, fontFolders, firm, finding);
    }

    Frame.Paper paperFor(Snapshot records) {
        return paper != null
                ? paper
                : Objects.requireNonNullElse(records.frame().paper(), Frame.Paper.A4);
    }

    Stationery stationeryFor(Snapshot records) {
        return new Stationery(records, firm, draft, images);
    }

    Content contentOf(HandOver handOver) {
        Stationery stationery = stationeryFor(handOver.records());
        return finding == null
                ? Content.of(handOver, stationery, Edition.REPORT)
                : Content.ofFinding(handOver, finding, stationery);
    }
}
