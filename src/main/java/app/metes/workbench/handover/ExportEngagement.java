package app.metes.workbench.handover;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.assessment.HandOver;
import app.metes.plan.Json;
import app.metes.plan.PlanWriter;
import app.metes.report.CsvExport;
import app.metes.report.DocxReport;
import app.metes.report.HtmlReport;
import app.metes.report.SarifExport;
import app.metes.report.print.Rendered;
import app.metes.store.AtomicFiles;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the assessment or its records for another tool, with secrets masked. */
public record ExportEngagement(Engagement engagement) {
    /**
     * @param revision null for the last
     * @return warnings about what could not be included
     */
    public List<String> run(ExportFormat format, OutputFiles.Target out, @Nullable Key revision, Progress progress) {
        OutputFiles.require(out, format.type(), engagement);
        HandOver handOver = new PrepareHandOver(engagement).draft(revision, progress);
        progress.report("Writing the export", -1);
        Rendered export = switch (format) {
            case DOCX -> DocxReport.render(handOver, new WriteReport(engagement).options(null, true));
            case HTML ->
                HtmlReport.render(
                        handOver,
                        new WriteReport(engagement).options(null, true),
                        List.of("This is a copy for reading, made from today's records. Nobody has signed it."));
            case CSV -> new Rendered(CsvExport.write(handOver), List.of());
            case SARIF -> new Rendered(SarifExport.write(handOver), List.of());
            case JSON -> new Rendered((Json.pretty(handOver) + "\n").getBytes(UTF_8), List.of());
            case PLAN -> new Rendered(PlanWriter.yaml(handOver.records()).getBytes(UTF_8), List.of());
        };
        AtomicFiles.write(out.path(), export.bytes());
        return export.warnings();
    }
}
