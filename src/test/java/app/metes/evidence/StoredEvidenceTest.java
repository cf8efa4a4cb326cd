package app.metes.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.bench.AuditLog;
import app.metes.bench.FalcoLog;
import app.metes.formats.log.Logs;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.stream.Scan;
import app.metes.formats.stream.Slicer;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.fact.Event;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Span;
import app.metes.model.fact.TextHit;
import app.metes.model.record.Evidence;
import app.metes.model.record.LogMapping;
import app.metes.text.Limits;
import app.metes.workbench.Engagement;
import app.metes.workbench.evidence.CorrectEvidence;
import app.metes.workbench.evidence.ImportEvidence;
import app.metes.workbench.evidence.MapLog;
import app.metes.workbench.evidence.ReadEvidence;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredEvidenceTest {
    private static final AtomicInteger PASSES = new AtomicInteger();

    record CountEvents(List<Span> spans) implements EventQuestion<Long> {
        @Override
        public Class<Long> answerType() {
            return Long.class;
        }

        @Override
        public Collector<Event, ?, Long> collector() {
            PASSES.incrementAndGet();
            return Collectors.counting();
        }
    }

    @TempDir
    Path folder;

    private Engagement engagement;

    @BeforeEach
    void create() {
        engagement = Engagement.create(folder.resolve("a.metes"));
    }

    @AfterEach
    void close() {
        engagement.close();
    }

    @Slow
    @Test
    void slicingNeitherSplitsNorRepeatsARecord() throws IOException {
        StringBuilder audit = new StringBuilder();
        int written = AuditLog.write(audit, 16_000, 3);
        assertThat(sameAsWhole("audit", audit.toString()).records()).isEqualTo(written);
        StringBuilder falco = new StringBuilder();
        FalcoLog.write(falco, 3000, 3);
        assertThat(sameAsWhole(
                                "pretty",
                                falco.toString().replace(",\"", ",\n  \"").replace("}}", "}\n}"))
                        .records())
                .isEqualTo(3000);
        assertThat(sameAsWhole("strace", Logs.STRACE.repeat(5000)).records()).isEqualTo(10_000);
        assertThat(sameAsWhole("mcp", Logs.MCP.repeat(6000)).records()).isEqualTo(12_000);
    }

    @Test
    void aQuestionReadsOnlyTheSlicesNearItAndIsAnsweredOnce() throws IOException {
        StringBuilder falco = new StringBuilder();
        FalcoLog.write(falco, 5000, 1);
        Evidence item = add("falco", falco.toString().getBytes(UTF_8));
        Instant end = lookup(true).reading(item).span().until();
        CountEvents near = new CountEvents(List.of(new Span(end, end)));
        PASSES.set(0);
        assertThat(lookup(true).ask(item, near))
                .isBetween(1L, 1100L)
                .isEqualTo(lookup(true).ask(item, near));
        assertThat(PASSES).hasValue(1);
        assertThat(lookup(true).ask(item, new CountEvents(List.of()))).isEqualTo(5000);
    }

    @Test
    void withoutTheCacheOnlyTheBytesCount() {
        Evidence item = add("audit", Logs.AUDIT.getBytes(UTF_8));
        new AnswerCache(engagement.file(), true)
                .put(item, AnswerCache.scanKey(item, ReadOptions.NONE), Scan.of(Reading.empty("auditd")));
        assertThat(lookup(true).reading(item).records()).isZero();
        assertThat(lookup(false).reading(item).records()).isEqualTo(1);
    }

    @Test
    void aCorrectedZoneAndDateTakeEffect() {
        byte[] log = Logs.NETFILTER
                .replace("2026-03-10T10:00:00+00:00", "Mar 10 11:00:00")
                .getBytes(UTF_8);
        Evidence item = add("fw", log);
        assertThat(lookup(true).reading(item).span()).isNull();
        Evidence zoned = new CorrectEvidence(engagement).run(item, Records.with(item, Evidence::zone, "+01:00"));
        assertThat(lookup(true).reading(zoned).span()).isNull();
        var dated = new ImportEvidence.Request(List.of(), null, null, null, 0, null, LocalDate.of(2026, 3, 10), null);
        Evidence again = new ImportEvidence(engagement)
                .run("fw", log, dated, Progress.NONE)
                .items()
                .getFirst()
                .evidence();
        assertThat(engagement.snapshot().evidence()).containsExactly(again);
        assertThat(lookup(true).reading(again).span().from()).isEqualTo("2026-03-10T10:00:00Z");
    }

    @Test
    void anAttachmentBecomesALogThroughAMapping() {
        Evidence item = add("gateway.csv", "when,file\n1773136800,/etc/key\n".getBytes(UTF_8));
        MapLog map = new MapLog(engagement);
        assertThat(map.columns(item)).containsExactly("when", "file");
        LogMapping mapping = Records.with(Records.blank(LogMapping.class, Key.of("L1")), LogMapping::resource, "file");
        assertThat(map.preview(item, mapping, 5).warnings().getFirst().text()).contains("time column");
        Evidence mapped = map.apply(item, Records.with(mapping, LogMapping::time, "when"));
        assertThat(mapped.records()).isEqualTo(1);
        assertThat(new ReadEvidence(engagement)
                        .events(mapped, null, 5)
                        .getFirst()
                        .time()
                        .from())
                .isEqualTo("2026-03-10T10:00:00Z");
    }

    @Test
    void linesAndTextsAreFoundInAnySliceAndEncoding() {
        String text = IntStream.rangeClosed(1, 60_000)
                .mapToObj(n -> "row \033[1m" + n + "\033[0m; é\r\n")
                .collect(Collectors.joining());
        for (var charset : List.of(UTF_8, StandardCharsets.UTF_16)) {
            Evidence item = add("rows", text.getBytes(charset));
            ReadEvidence read = new ReadEvidence(engagement);
            assertThat(read.lineCount(item)).isEqualTo(60_000);
            assertThat(read.lines(item, 1, 70_000)).hasSize(60_000).endsWith("row 60000; é");
            assertThat(lookup(true).excerpt(item, new Place(41_000, 41_001, null)))
                    .isEqualTo("row 41000; é\nrow 41001; é");
            assertThat(lookup(true).find(item, List.of("row 59999; é", "absent", "w 7;"), List.of()))
                    .containsExactly(new TextHit("w 7;", 7), new TextHit("row 59999; é", 59_999));
            assertThat(read.find(item, "9", 2, Progress.NONE)).containsExactly(9L, 19L);
        }
    }

    @Test
    void aTextIsFoundInAnyLetterCaseAndAcrossLineBreaksButOnlyInTheLinesAskedFor() {
        Evidence item =
                add("wrapped", "first\nsent mk-7F3A\r\n  91c2\n{\"out\": \"MK-7f\\n3a91c2\"}\n".getBytes(UTF_8));

        assertThat(lookup(false).find(item, List.of("MK-7f3a91c2"), List.of()))
                .extracting(TextHit::line)
                .containsExactly(2L, 4L);
        assertThat(lookup(false).find(item, List.of("MK-7f3a91c2"), List.of(Place.atLine(4))))
                .extracting(TextHit::line)
                .containsExactly(4L);
    }

    @Test
    void aTextIsFoundAcrossACutInAVeryLongLine() {
        String line = "x".repeat(Slicer.SLICE_BYTES + Limits.LINE_BYTES - 3) + "MARKER" + "x".repeat(50);
        Evidence item = add("long", (line + "\nnext\n").getBytes(UTF_8));
        assertThat(lookup(false).find(item, List.of("MARKER", "next"), List.of()))
                .containsExactly(new TextHit("MARKER", 1), new TextHit("next", 2));
        assertThat(new ReadEvidence(engagement).lines(item, 1, 5))
                .extracting(String::length)
                .containsExactly(ReadEvidence.LONGEST_LINE + 1, 4);
    }

    private Evidence sameAsWhole(String name, String text) {
        assertThat(text.length()).isGreaterThan(2 * Slicer.SLICE_BYTES);
        Evidence item = add(name, text.getBytes(UTF_8));
        Logs whole = Logs.read(text);
        assertThat(new HashSet<>(new ReadEvidence(engagement).events(item, null, Integer.MAX_VALUE))
                        .equals(new HashSet<>(whole.events())))
                .as(name)
                .isTrue();
        assertThat(lookup(false).reading(item)).isEqualTo(whole.reading());
        return item;
    }

    private Evidence add(String name, byte[] bytes) {
        return new ImportEvidence(engagement)
                .run(name, bytes, ImportEvidence.Request.of(List.of(), null, null), Progress.NONE)
                .items()
                .getFirst()
                .evidence();
    }

    private StoredEvidence lookup(boolean useCache) {
        return new StoredEvidence(engagement.file(), engagement.snapshot(), useCache);
    }
}
