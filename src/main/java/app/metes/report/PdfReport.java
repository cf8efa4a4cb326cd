package app.metes.report;

import app.metes.model.Progress;
import app.metes.model.assessment.HandOver;
import app.metes.plan.Json;
import app.metes.report.content.Content;
import app.metes.report.content.Embedded;
import app.metes.report.pdf.Attachment;
import app.metes.report.pdf.PdfLayout;
import app.metes.report.print.Rendered;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;

/** The assessment as an unsigned, tagged PDF/A-3a with its data attached and empty signature fields. */
public final class PdfReport {
    private PdfReport() {}

    /** One finding alone has no attachment: its readers are not given the whole assessment. */
    public static Rendered render(HandOver handOver, ReportOptions options, Progress progress) {
        Content content = options.contentOf(handOver);
        return new PdfLayout(content, options.paperFor(handOver.records()))
                .set(
                        options.finding() == null ? attachments(Embedded.of(handOver, content)) : List.of(),
                        options.fontFolders(),
                        progress);
    }

    private static List<Attachment> attachments(HandOver handOver) {
        return List.of(
                new Attachment(
                        HandOver.FILE_NAME,
                        "application/json",
                        true,
                        "The assessment and its records",
                        handOver.issued(),
                        out -> {
                            Json.pretty(handOver, out);
                            out.write('\n');
                        }),
                new Attachment(
                        Content.DIGESTS_FILE,
                        "text/plain",
                        false,
                        "The evidence digests, for sha256sum --check",
                        handOver.issued(),
                        out -> out.write(digests(handOver).getBytes(StandardCharsets.UTF_8))));
    }

    /** As sha256sum writes them: a leading backslash says that the name holds escapes. */
    private static String digests(HandOver handOver) {
        return handOver.assessment().evidence().stream()
                .map(entry -> {
                    String name = entry.name()
                            .replace("\\", "\\\\")
                            .replace("\n", "\\n")
                            .replace("\r", "\\r");
                    return (name.equals(entry.name()) ? "" : "\\") + entry.sha256() + "  " + name + "\n";
                })
                .distinct()
                .collect(Collectors.joining());
    }
}
