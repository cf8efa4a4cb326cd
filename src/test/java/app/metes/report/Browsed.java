package app.metes.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Digests;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import app.metes.workbench.Engagement;
import app.metes.workbench.handover.PrepareHandOver;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The reader's web page, as far as its own markup goes. */
public record Browsed(String html) {
    private static final String ELEMENTS =
            "html head meta title style body aside header nav main div span p a br h1 h2 h3 table thead"
                    + " tbody tr th td ul ol li pre img svg rect polyline polygon text";

    /** Checks the page that this engagement exports. */
    static void assertSound(Path file) {
        try (Engagement engagement = Engagement.open(file)) {
            HandOver told = new PrepareHandOver(engagement).draft(null, Progress.NONE);
            ReportOptions options = ReportOptions.of(null, true, _ -> Optional.empty());
            Browsed page = new Browsed(
                    new String(HtmlReport.render(told, options, List.of()).bytes(), UTF_8));
            page.assertSelfContained();
            page.assertLeadsToTheLinesOf(told);
        }
    }

    /** It runs nothing and fetches nothing, and every link has one target. */
    public void assertSelfContained() {
        assertThat(Set.copyOf(all("<(\\w+)", html))).isSubsetOf(ELEMENTS.split(" "));
        assertThat(all("(<[^>]* on\\w+=\"|url\\(|@import)", html.replaceAll("(?s)<body>.*", "")))
                .isEmpty();
        assertThat(all("<img src=\"(.{22})", html)).allMatch("data:image/png;base64,"::equals);
        List<String> targets = targets();
        assertThat(targets).doesNotHaveDuplicates();
        assertThat(Set.copyOf(all("<a [^>]*?href=\"([^\"]*)\"", html)))
                .isNotEmpty()
                .isSubsetOf(targets.stream().map(id -> "#" + id).toList());
    }

    /** From the conclusion, links lead through each protection and door to the lines that it rests on. So they do from each finding and test. */
    private void assertLeadsToTheLinesOf(HandOver told) {
        Assessment assessment = told.assessment();
        for (ProtectionVerdict protection : assessment.protections()) {
            String section = "section_" + Digests.shortName(protection.key().says());
            assertThat(linksFrom("summary")).contains(section);
            List<String> onward = linksFrom(section);
            for (InterfaceKey key : protection.claimed() ? protection.doors() : List.<InterfaceKey>of()) {
                assertCites(
                        told,
                        Subject.of(key),
                        assessment.interfaceVerdict(key).orElseThrow().why(),
                        onward);
            }
        }
        assessment
                .findings()
                .forEach(one -> assertCites(told, Subject.of(Section.FINDINGS, one.key()), one.why(), null));
        assessment.cases().forEach(one -> assertCites(told, Subject.of(Section.CASES, one.key()), one.why(), null));
    }

    private void assertCites(HandOver told, Subject subject, Why why, List<String> above) {
        Map<String, String> passages = new HashMap<>();
        for (Reference cited : Records.partsOf(why, Reference.class)) {
            told.excerpts().stream()
                    .filter(excerpt -> excerpt.sha256().equals(cited.sha256())
                            && excerpt.line() == cited.place().line()
                            && excerpt.endLine() == cited.place().endLine())
                    .forEach(excerpt -> passages.put(
                            "lines_" + Digests.shortName(cited.sha256()) + "_" + excerpt.line() + "_"
                                    + excerpt.endLine(),
                            excerpt.text().strip().lines().findFirst().orElseThrow()));
        }
        if (passages.isEmpty()) {
            return;
        }
        String row = placeOf(subject);
        assertThat(html.contains(" id=\"" + row + "\""))
                .as("a place for %s", subject)
                .isTrue();
        if (above != null) {
            assertThat(above).as("the way to %s", subject).contains(row);
        }
        assertThat(linksFrom(row)).as("the lines of %s", subject).containsAnyElementsOf(passages.keySet());
        passages.forEach((id, line) -> assertThat(at(id).replace("&lt;", "<")
                        .replace("&gt;", ">")
                        .replace("&#34;", "\"")
                        .replace("&#39;", "'")
                        .replace("&amp;", "&"))
                .contains(line));
    }

    List<String> targets() {
        return all("<\\w+ id=\"([^\"]*)\"", html);
    }

    static String placeOf(Subject subject) {
        return "record_" + Digests.shortName(subject.section(), subject.label());
    }

    /** The links that lead on from a row, or from the part under a heading. */
    private List<String> linksFrom(String id) {
        return all("href=\"#([^\"]*)\"", at(id));
    }

    private String at(String id) {
        int start = html.lastIndexOf('<', html.indexOf(" id=\"" + id + "\""));
        String ending = html.startsWith("<tr", start)
                ? "\n<tr id=|</tbody></table>"
                : html.startsWith("<header", start) ? "</header>" : "<h[123] |</main>";
        Matcher end = Pattern.compile(ending).matcher(html);
        return html.substring(start, end.find(start + 1) ? end.start() : html.length());
    }

    private static List<String> all(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
