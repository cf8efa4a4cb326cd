package app.metes.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.Firm;
import app.metes.model.record.Frame;
import app.metes.report.content.Block;
import app.metes.report.content.Markdown;
import app.metes.report.print.Rendered;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.verapdf.pdfa.flavours.PDFAFlavour;

class AwkwardTextTest {
    private static final String NOTE =
            "Every word of this long note has to wrap. ".repeat(222) + "The end of the note.";
    private static final String PATH = "/srv/" + "a-very-long-directory-name/".repeat(9) + "f".repeat(150);

    /** Long paths, a 2,000-word note in every field of page one, several scripts and a hundred interfaces. */
    static Example crowded() {
        Example example =
                Example.filled().exposing("runtime-socket:" + PATH).plan("""
            engagement: {title: "Ελληνικά, кириллица, Ærø: %1$s", customer: "%1$s", decision: "%1$s", claim: "%3$s", owner: "%1$s", revisit-when: "%1$s", marking: "%3$s", firm: "%3$s"}
            findings: [{key: N1, title: "隔離の確認 %2$s", detail: "%1$s", recommendation: "%1$s"}]
            options: [{key: O1, costs: "%1$s"}]
            """.formatted(NOTE, PATH, "W".repeat(900)));
        IntStream.range(0, 100)
                .forEach(n -> example.exposing(
                        List.of("host-path:/srv/mount/", "capability:CAP", "tool:tool_", "cluster-right:get/thing")
                                        .get(n % 4)
                                + n));
        return example;
    }

    @Slow
    @Test
    void pageOneStaysOnePageAndNothingRunsIntoTheMargin() {
        Example example = crowded();
        HandOver handOver = example.handOver();
        Printed printed =
                Printed.of(PdfReport.render(handOver, example.options(Frame.Paper.LETTER, true), Progress.NONE)
                        .bytes());

        assertThat(printed.pageOne())
                .contains(
                        "Ελληνικά, кириллица, Ærø",
                        handOver.assessment().conclusion().meaning(),
                        "Container runtime socket",
                        "Review again when",
                        "Gaps in the logs");
        assertThat(printed.pages().get(1)).contains("The assessor's summary").doesNotContain("Review again when");
        assertThat(printed.rightmost()).isGreaterThan(55);
        assertThat(printed.all().replace(" ", "")).contains(PATH, "Theendofthenote.");
    }

    @Slow
    @Test
    void pageOneStaysOnePageWhenEveryCharacterMustBeSpeltOut() {
        String wide = "隔".repeat(300);
        Example example = Example.filled().plan("""
            engagement: {title: %1$s, customer: %1$s, decision: %1$s, claim: %1$s, owner: %1$s, revisit-when: %1$s}
            revisions: [{key: r2, follows: r1, title: %1$s}]
            findings: [{key: N1, title: %1$s, recommendation: %1$s, owner: %1$s}]
            """.formatted(wide));
        for (String kind : List.of("runtime-api", "host-port", "tool", "isolation-layer")) {
            example.plan("""
                interfaces: [{key: "%1$s:a%2$s"}, {key: "%1$s:b%2$s", permitted: Wanted.}, {key: "%1$s:c%2$s", excluded: {reason: Later.}}]
                """.formatted(kind, wide));
        }

        byte[] pdf = PdfReport.render(example.handOver(), example.options(Frame.Paper.LETTER, true), Progress.NONE)
                .bytes();

        assertThat(Printed.of(pdf).pageOne())
                .containsSubsequence("Review again when", "Not known", "Excluded", "Permitted", "Gaps in the logs");
    }

    @Test
    void markupStaysTextAndFetchesNothing(@TempDir Path folder) throws IOException {
        String secret = Files.writeString(folder.resolve("private.txt"), "kept-private")
                .toUri()
                .toString();
        String markup = "<img src='%1$s'/><link rel='stylesheet' href='%1$s'/> ![shot](%1$s) [see](%1$s) &amp; ]]> <!--"
                .formatted(secret);
        Example example = Example.blank().plan("""
            engagement: {title: "</title><b>T", marking: "<object/>"}
            findings: [{key: "N<1>", title: "<i>x</i>", detail: "%s", recommendation: "%s deep"}]
            """.formatted(markup, "> ".repeat(3000)));

        byte[] pdf = PdfReport.render(example.handOver(), example.options(null, true), Progress.NONE)
                .bytes();

        assertThat(Printed.of(pdf).all())
                .contains(
                        "</title><b>T",
                        "<object/>",
                        "N<1> <i>x</i>",
                        "<img src=",
                        "![shot](file:",
                        "[see](file:",
                        "> deep")
                .doesNotContain("kept-private");
    }

    @Test
    void aCharacterWithNoFontIsPrintedAsItsNumberWithAWarning() {
        Example example =
                Example.blank().exposing("tool:隔").plan("engagement: {title: \"隔 a\\u202Eb\\e[0m \\uE000 e\\u0301\"}");

        Rendered rendered = PdfReport.render(example.handOver(), example.options(null, true), Progress.NONE);

        assertThat(rendered.warnings()).singleElement().asString().contains("No installed font", "Han");
        assertThat(Printed.of(rendered.bytes()).pageOne()).contains("[U+9694] a[U+202E]b[U+001B][0m [U+E000] é");
    }

    @Slow
    @Test
    void anInstalledFontSuppliesOtherScripts() throws Exception {
        Path dejaVu = Path.of("/usr/share/fonts/truetype/dejavu");
        Assumptions.assumeTrue(Files.isDirectory(dejaVu), "DejaVu is not installed");
        Example example = Example.blank()
                .exposing("tool:Հայերեն")
                .plan("engagement: {title: Հայերեն, customer: עברית, decision: مرحبا بالعالم}");

        Rendered rendered = PdfReport.render(
                example.handOver(),
                new ReportOptions(null, true, _ -> Optional.empty(), List.of(dejaVu), Firm.NONE, null),
                Progress.NONE);

        assertThat(Printed.of(rendered.bytes()).pageOne())
                .contains("Հայերեն", "עברית", "مرحبا بالعالم")
                .doesNotContain("[U+");
        assertThat(rendered.warnings()).isEmpty();
        assertThat(Printed.faults(rendered.bytes(), PDFAFlavour.PDFA_3_A)).isEmpty();
    }

    @Test
    void aWideTableStaysATableAndLosesNoColumn() {
        String head = IntStream.range(0, 20).mapToObj(n -> "c" + n).collect(Collectors.joining("|", "|", "|\n"));

        List<Block> blocks = Markdown.blocks(head + "|---".repeat(20) + "|\n" + head);

        assertThat(Records.partsOf(blocks, Block.Table.class))
                .hasSize(2)
                .allSatisfy(
                        table -> assertThat(table.columns().getFirst().title()).isEqualTo("c0"));
        assertThat(Records.partsOf(blocks, Block.Column.class).stream()
                        .map(Block.Column::title)
                        .distinct())
                .hasSize(20);
    }

    @Test
    void aDamagedOrMissingImageIsLeftOutWithAWarning() {
        Example example = Example.filled()
                .image("terminal.png", "not a picture".getBytes(UTF_8))
                .plan("engagement: {logo: other.png}");

        assertThat(DocxReport.render(example.handOver(), example.options(null, true))
                        .warnings())
                .satisfiesExactly(
                        logo -> assertThat(logo).contains("other.png is not among the evidence"),
                        screenshot -> assertThat(screenshot).contains("terminal.png is left out"));
    }
}
