package app.metes.secret;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.formats.Formats;
import app.metes.formats.log.LogFormat;
import app.metes.formats.spi.Document;
import app.metes.model.BadInput;
import app.metes.model.Records;
import app.metes.model.fact.Event;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Resource;
import app.metes.model.fact.Secret;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A bundle's verdicts are recomputed from redacted copies, so each public file must read the same after redaction. Few hold a secret, and so some of each configuration's own words stand in for one. */
class RedactedCorpusTest {
    @Test
    void aRedactedCopyShowsWhatItsOriginalDoes() throws IOException {
        List<String> redacted = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Shared.corpus(""))) {
            assertThat(files.filter(Files::isRegularFile).sorted().toList()).allSatisfy(file -> {
                Document original = Document.of(file.getFileName().toString(), Files.readAllBytes(file));
                if (file.toString().matches(".*/(schemas/.*|SOURCES.tsv)") || !isRead(original)) {
                    return;
                }
                Reading reading = Formats.read(original, null);
                List<String> values = Stream.concat(
                                wordsOf(original, reading),
                                Stream.concat(
                                        reading.secrets().stream().map(Secret::value),
                                        SecretScan.valuesIn(original.text()).stream()))
                        .toList();
                String copy = new Redaction(Masking.of(values, List.of(), "", Names.of(List.of(), List.of(reading))))
                        .next(original.text());
                if (!copy.equals(original.text())) {
                    redacted.add(file.toString());
                    assertThat(isRead(Document.ofDecoded(original.name(), copy)))
                            .as(file.toString())
                            .isTrue();
                    assertThat(shownBy(Document.ofDecoded(original.name(), copy)))
                            .as(file.toString())
                            .isEqualTo(shownBy(original));
                }
            });
        }
        assertThat(redacted).hasSizeGreaterThan(20);
    }

    private static List<Object> shownBy(Document document) {
        Reading reading = Formats.read(document, null);
        List<Event> events = Formats.named(reading.format()).orElseThrow() instanceof LogFormat log
                ? log.firstEvents(document, 10_000)
                : List.of();
        return List.of(
                reading.format(),
                reading.records(),
                reading.skipped(),
                reading.workloads(),
                reading.traits(),
                reading.versions(),
                reading.listings(),
                reading.observations().stream()
                        .map(seen -> Records.with(seen, Observation::detail, ""))
                        .toList(),
                events.stream()
                        .map(event -> List.of(
                                event.action(),
                                event.effect(),
                                event.actor(),
                                event.resources().stream()
                                        .filter(named -> named.type() != Resource.Type.URL)
                                        .toList()))
                        .toList());
    }

    private static boolean isRead(Document document) {
        try {
            Formats.read(document, null);
            return true;
        } catch (BadInput _) {
            return false;
        }
    }

    private static Stream<String> wordsOf(Document document, Reading reading) {
        List<String> words = Pattern.compile("[\\w/][\\w./-]{4,}\\w")
                .matcher(document.text())
                .results()
                .map(MatchResult::group)
                .filter(word -> !Ordinary.isRandom(word))
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(words, new Random(22));
        return reading.listsConfiguration()
                ? words.stream().limit(Integer.getInteger("metes.secrets", 3))
                : Stream.empty();
    }
}
