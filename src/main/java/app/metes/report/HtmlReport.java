package app.metes.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.HandOver;
import app.metes.report.content.Content;
import app.metes.report.content.Edition;
import app.metes.report.content.NearbyLines;
import app.metes.report.html.WebPage;
import app.metes.report.print.Rendered;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The assessment with its registers and cited lines, as one web page that needs no other file and no script. */
public final class HtmlReport {
    /** Every later release must find the conclusion of a released page by this. */
    private static final Pattern VERDICT = Pattern.compile("<p class=\"verdict\"[^>]{0,100}>(.{0,400}?)</p>");

    private HtmlReport() {}

    /** Whether the page's markup gives this conclusion, and no other. Its styles could still hide that. */
    public static boolean concludes(byte[] page, Conclusion conclusion) {
        return VERDICT.matcher(new String(page, UTF_8))
                .results()
                .map(found -> found.group(1).replaceAll("<[^>]*>|\\P{L}", ""))
                .toList()
                .equals(List.of(conclusion.title().replace(" ", "")));
    }

    /** @param about sentences on what this copy is, and what it lacks */
    public static Rendered render(HandOver handOver, ReportOptions options, List<String> about) {
        return render(handOver, options, about, _ -> NearbyLines.NONE);
    }

    /** For a page that travels with its evidence, and so may show more of it than is cited. */
    public static Rendered render(
            HandOver handOver,
            ReportOptions options,
            List<String> about,
            Function<HandOver.Excerpt, NearbyLines> nearby) {
        Content content = Content.of(handOver, options.stationeryFor(handOver.records()), Edition.READER, nearby);
        return new Rendered(new WebPage(content, about).write().getBytes(UTF_8), content.warnings());
    }
}
