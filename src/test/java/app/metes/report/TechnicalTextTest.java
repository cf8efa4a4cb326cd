package app.metes.report;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Progress;
import app.metes.plan.Json;
import app.metes.report.content.Block;
import app.metes.report.content.Markdown;
import app.metes.report.content.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.xwpf.extractor.XWPFWordExtractor;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Paths, patterns and pasted configuration print as they were typed, and Markdown that is meant still works. */
class TechnicalTextTest {
    static final List<String> TERMS = """
        verbs: ["*"]
        resources: ['*'], verbs: ['*']
        ["**", "a", "**"]
        /srv/*/keys/*
        /srv/**/keys/**
        **/node_modules/**
        __init__.py
        __proto__
        _private_
        \\\\host\\share
        C:\\_x\\*.dll
        ^a\\.b\\*\\[c\\]$
        <id>
        <https://example.com>
        <ops@example.com>
        &amp;
        &#42;
        a*b*c
        2**8**2
        *.example.com and *.example.org
        find -name "*key*"
        *test*.py
        s3:Get*
        arn:aws:s3:::*/*
        count(*)
        (*next) and (char*)
        password=****
        [x](y)
        handlers[0](event)
        ![a](b "c")
        [a][b]
        ~/.ssh
        ~~a~~
        a_b_c
        """.lines().toList();

    static final List<String> LINES = List.of(
            "# comment",
            "#!/bin/sh",
            "## two ##",
            "---",
            "===",
            "***",
            "-",
            "1.",
            "* * * * * root /bin/job",
            "* 5 * * * job",
            "+ set -x",
            "> /dev/null",
            ">> log",
            ">= 1.2",
            "[id]: value \"title\"",
            "~~~~^~~",
            "ends in \\",
            "cannot open `a' or `b'");

    static final List<String> LISTINGS = List.of(
            "rules:\n- apiGroups: [\"\"]\n  resources: [\"*\"]\n  verbs: [\"*\"]",
            "- name: a\n  value: b\n- name: c",
            "kind: Pod\nspec:\n  # a comment\n  hostPID: true\n---\nkind: Role",
            "{\n  \"a\": [\n    \"*\"\n  ]\n}",
            "<a>\n  <b>*c*</b>\n</a>",
            "docker run \\\n  -v /:/host \\\n  image",
            "- privileged: true\n+ privileged: false",
            "| a | b |\n|---|---|\n| ps | wc | lost |");

    @ParameterizedTest
    @FieldSource({"TERMS", "LINES"})
    void printsAsTyped(String typed) {
        assertThat(shown(typed)).isEqualTo(typed);
        assertThat(shown("Before\n" + typed + "\nafter")).isEqualTo("Before\n" + typed + "\nafter");
    }

    @ParameterizedTest
    @FieldSource("LISTINGS")
    void aPastedListingKeepsItsLinesAndIndentation(String typed) {
        assertThat(shown(typed)).isEqualTo("‹pre " + typed + "›");
        assertThat(shown("It **has**:\n\n" + typed + "\n\nSo.")).isEqualTo("It ‹bold has›:\n‹pre " + typed + "›\nSo.");
        assertThat(shown("```yaml\n" + typed + "\n```")).isEqualTo("‹pre " + typed + "›");
        assertThat(shown("1. So:\n   ```\n" + typed.indent(3) + "   ```\n2. Next"))
                .isEqualTo("‹1 So:\n‹pre " + typed + "››\n‹2 Next›");
    }

    static Stream<Arguments> meant() {
        return Stream.of(
                        "**Bold.** And *this*, (***both***) ⇒ ‹bold Bold.› And ‹italic this›, (‹bold italic both›)",
                        "**Never /srv/*/keys here** ⇒ ‹bold Never /srv/*/keys here›",
                        "**/srv/keys** and **--privileged** ⇒ ‹bold /srv/keys› and ‹bold --privileged›",
                        "**Note:** it is *not so.* ⇒ ‹bold Note:› it is ‹italic not so.›",
                        "**a *b*** ⇒ ‹bold a ›‹bold italic b›",
                        "**`a*`** and `` `b` `` ⇒ ‹bold code a*› and ‹code `b`›",
                        "これは**重要**です ⇒ これは‹bold 重要›です",
                        "See [the page](https://example.com/a_b). ⇒ See the page (https://example.com/a_b).",
                        "## Title\nText ⇒ ‹caption Title›\nText",
                        "Steps:\n- one\n  - deep\n- two ⇒ Steps:\n‹- one\n‹- deep››\n‹- two›",
                        "- docker: yes\n- podman: no ⇒ ‹- docker: yes›\n‹- podman: no›",
                        "* # one\n* > 5\n* - 3 ⇒ ‹- # one›\n‹- > 5›\n‹- - 3›",
                        "1. a\n1. b ⇒ ‹1 a›\n‹2 b›",
                        "3. a\n4. b\n9. c ⇒ ‹3 a›\n‹4 b›\n‹9 c›",
                        "> Said\n>\n> - so ⇒ ‹quote Said\n‹- so››",
                        "# | b\n--- | ---\n`a\\|b` | **d** ⇒ #|b\n‹code a|b›|‹bold d›",
                        "cd /srv\nls ⇒ cd /srv\nls",
                        "A sentence that was broken to fit an editor goes on in its next\nline. ⇒ A sentence that was broken to fit an editor goes on in its next line.")
                .map(pair -> Arguments.of((Object[]) pair.split(" ⇒ ")));
    }

    @ParameterizedTest
    @MethodSource("meant")
    void markdownThatIsMeantStillWorks(String typed, String expected) {
        assertThat(shown(typed)).isEqualTo(expected);
    }

    @Test
    void anyMixOfTermsAndMarksKeepsEveryTermAndEveryMark() {
        Random random = new Random(22);
        List<List<String>> marks =
                List.of(List.of("**%s**", "‹bold %s›"), List.of("*%s*", "‹italic %s›"), List.of("`%s`", "‹code %s›"));
        List<List<String>> places = List.of(
                List.of("So %s", "So %s"),
                List.of("- So %s", "‹- So %s›"),
                List.of("> So %s", "‹quote So %s›"),
                List.of("| h |\n|---|\n| So %s |", "h\nSo %s"));
        for (int round = 0; round < 3000; round++) {
            List<String> typed = new ArrayList<>();
            List<String> expected = new ArrayList<>();
            for (int word = random.nextInt(8); word >= 0; word--) {
                List<String> form = random.nextInt(4) == 0 ? pick(marks, random) : List.of("%s", "%s");
                String words = form.getFirst().length() > 2 ? "some words" : pick(TERMS, random);
                String stop = pick(List.of("", "", ",", ".", " and"), random);
                typed.add(form.getFirst().formatted(words) + stop);
                expected.add(form.getLast().formatted(words) + stop);
            }
            List<String> place = pick(places, random);
            assertThat(shown(place.getFirst().formatted(String.join(" ", typed))))
                    .isEqualTo(place.getLast().formatted(String.join(" ", expected)));
        }
    }

    @Test
    void noTextLosesALetterOrASignThatIsNeverAMark() {
        Random random = new Random(23);
        List<String> parts = List.of(
                "a", "b", " ", " ", "  ", "\n", "\n", "\n\n", "*", "**", "_", "__", "\\", "`", "[", "]", "(", ")", ":",
                "<", ">", "> ", "&", ";", "# ", "- ", "+ ", "=", "~", "!", "/", "\"", "{", "\t");
        for (int round = 0; round < 20_000; round++) {
            String typed = Stream.generate(() -> pick(parts, random))
                    .limit(1 + random.nextInt(14))
                    .collect(Collectors.joining());
            String marks = "[\\s*`>#-]|‹(?:\\w+ )??(?:pre|quote|caption|code|italic|bold)(?: italic| code)*|[‹›]";
            if (!typed.contains("```") && !typed.contains("~~~")) {
                assertThat(shown(typed).replaceAll(marks, "")).as(typed).isEqualTo(typed.replaceAll(marks, ""));
            }
        }
    }

    @Test
    void thePdfAndTheWordDocumentPrintItAsTyped() throws IOException {
        List<String> all =
                Stream.of(TERMS, LINES, LISTINGS).flatMap(List::stream).toList();
        Example example = Example.blank().plan("engagement: {summary: " + Json.compact(String.join("\n\n", all)) + "}");
        byte[] pdf = PdfReport.render(example.handOver(), example.options(null, true), Progress.NONE)
                .bytes();
        byte[] docx = DocxReport.render(example.handOver(), example.options(null, true))
                .bytes();

        try (var word = new XWPFWordExtractor(new XWPFDocument(new ByteArrayInputStream(docx)))) {
            for (String printed : List.of(Printed.of(pdf).all(), word.getText())) {
                assertThat(printed.replaceAll("\\s+", " "))
                        .containsSubsequence(all.stream()
                                .flatMap(String::lines)
                                .map(String::strip)
                                .toList());
            }
        }
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String shown(String typed) {
        return shown(Markdown.blocks(typed));
    }

    private static String shown(List<Block> blocks) {
        return blocks.stream().map(TechnicalTextTest::shown).collect(Collectors.joining("\n"));
    }

    private static String shown(Block block) {
        return switch (block) {
            case Block.Paragraph(Block.Tone tone, Text text)
            when tone == Block.Tone.CAPTION -> "‹caption " + shown(text) + "›";
            case Block.Paragraph paragraph -> shown(paragraph.text());
            case Block.Code code -> "‹pre " + code.text() + "›";
            case Block.Callout quote -> "‹quote " + shown(quote.blocks()) + "›";
            case Block.Items list -> {
                List<String> items = new ArrayList<>();
                list.items()
                        .forEach(item -> items.add("‹" + (list.start() == null ? "-" : list.start() + items.size())
                                + " " + shown(item) + "›"));
                yield String.join("\n", items);
            }
            case Block.Table table ->
                table.columns().stream().map(Block.Column::title).collect(Collectors.joining("|"))
                        + table.rows().stream()
                                .map(row -> row.cells().stream()
                                        .map(TechnicalTextTest::shown)
                                        .collect(Collectors.joining("|", "\n", "")))
                                .collect(Collectors.joining());
            default -> throw new AssertionError(block);
        };
    }

    /** A stop is set in the style of the word before it, which is not what these tests are about. */
    private static String shown(Text text) {
        return text.runs().stream()
                .map(run -> run.styles().contains(Text.Style.BREAK)
                        ? "\n"
                        : run.styles().isEmpty()
                                ? run.text()
                                : run.styles().stream()
                                                .sorted()
                                                .map(Text.Style::id)
                                                .collect(Collectors.joining(" ", "‹", " "))
                                        + run.text() + "›")
                .collect(Collectors.joining())
                .replaceAll("(?<=words|this)([.,])›", "›$1");
    }
}
