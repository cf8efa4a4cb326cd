package app.metes.formats.survey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.Formats;
import app.metes.formats.spi.Document;
import app.metes.manual.Manual;
import app.metes.model.BadInput;
import app.metes.model.record.Snapshot;
import app.metes.plan.PlanReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Damages good files at seeded points. For a longer run, set metes.fuzz.runs. */
class SurveyFuzzTest {
    private static final int RUNS = Integer.getInteger("metes.fuzz.runs", 40);
    private static final int LARGEST_SEED = 20_000;
    private static final List<String> DEBRIS = List.of(
            "",
            "\"",
            "{",
            "}",
            "[",
            "]",
            "[]",
            "{}",
            "null",
            ":",
            ",",
            "\n",
            " ",
            "-",
            "-1",
            "99999999999999999999",
            "1e999",
            "\\",
            "<",
            "&",
            "*a",
            "&a ",
            "<<: ",
            "!!",
            "=",
            "(",
            "#",
            "\0",
            "😀",
            "\"\"",
            "true");
    private static final Pattern VALUE = Pattern.compile("\"[^\"\\n]*+\"|[\\w./-]++");

    private final Random random = new Random(11);

    @Test
    void aDamagedSurveyIsReadOrRefusedWithItsName() throws IOException {
        for (String folder : SurveyCorpusTest.FOLDERS) {
            for (Path file : SurveyCorpusTest.files(folder)) {
                if (Files.size(file) < LARGEST_SEED) {
                    damage(Files.readString(file), RUNS, text -> Formats.read(Document.of("input", text), null));
                }
            }
        }
    }

    @Test
    void damagedResultsAreReadOrRefusedWithTheirName() {
        Stream.of(
                        "{\"case\": \"C1\", \"at\": 1773136800.5, \"result\": \"denied\", \"errno\": 13}\n",
                        "case;at;witness;output\nC1;10 March 2026 10:00 +01:00;touched;\"a\nb\"\n",
                        "TAP version 13\n1..1\nnot ok 1 - C1\n  ---\n  timestamp: 2026-03-10T10:00:00Z\n  ...\n",
                        "<testsuite timestamp=\"2026-03-10T10:00:00Z\"><testcase name=\"C1\" time=\"1\"><failure/></testcase></testsuite>")
                .forEach(seed -> damage(seed, RUNS * 10, text -> Formats.read(Document.of("input", text), null)));
    }

    @Test
    void aDamagedPlanIsReadOrRefusedWithItsName() throws IOException {
        String plan = Manual.firstExample("reference/plan.md", "yaml")
                + "evidence: [{name: a.log, zone: UTC, date: 2026-03-10, tolerance: 2}]\ninterfaces: [{key: dns, cites: \"a:1-2\"}]";
        damage(plan, RUNS * 25, text -> PlanReader.edits(text.getBytes(UTF_8), "input", Snapshot.EMPTY));
    }

    private void damage(String seed, int runs, Function<String, Object> reader) {
        List<MatchResult> values = VALUE.matcher(seed).results().toList();
        for (int run = 0; run < runs; run++) {
            MatchResult value = values.get(random.nextInt(values.size()));
            int at = random.nextInt(seed.length());
            String debris = DEBRIS.get(random.nextInt(DEBRIS.size()));
            String text = switch (random.nextInt(4)) {
                case 0 -> seed.substring(0, at);
                case 1 -> seed.substring(0, at) + debris + seed.substring(at);
                default -> seed.substring(0, value.start()) + debris + seed.substring(value.end());
            };
            try {
                assertThat(reader.apply(text)).isNotNull();
            } catch (BadInput refusal) {
                assertThat(refusal).hasMessageStartingWith("input");
            }
        }
    }
}
