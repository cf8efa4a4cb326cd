package app.metes.store;

import static app.metes.store.Examples.aCase;
import static app.metes.store.Examples.add;
import static app.metes.store.Examples.get;
import static app.metes.store.Examples.keep;
import static app.metes.store.Examples.merge;
import static app.metes.store.Examples.noise;
import static app.metes.store.Examples.set;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Operation;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Frame;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Source;
import com.github.luben.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemovalTest {
    private static final String SECRET = "hunter\"2-fictional";
    private static final String TRACE = "2-fictional";

    @TempDir
    Path folder;

    @TempDir
    Path elsewhere;

    private EngagementFile file;

    @BeforeEach
    void start() {
        file = EngagementFile.create(folder.resolve("a.metes"), "assessor");
    }

    @AfterEach
    void end() {
        file.close();
    }

    /** Every byte of the file and its backups, with the backups unpacked. */
    private String allBytes() throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path one : files.filter(Files::isRegularFile).toList()) {
                try (InputStream raw = Files.newInputStream(one);
                        InputStream in = one.toString().endsWith(".zst") ? new ZstdInputStream(raw) : raw) {
                    all.append(new String(in.readAllBytes(), ISO_8859_1));
                }
            }
        }
        return all.toString();
    }

    private static String traceOf(byte[] bytes) {
        return new String(bytes, 100, 24, ISO_8859_1);
    }

    private void purge(Evidence item) {
        new Removal(file).purge(Set.of(item.sha256()), List.of(), "Retention ended");
    }

    private void assertIntact() {
        assertThat(Examples.inspect(file.path()).problems()).isEmpty();
    }

    @Test
    void purgedBytesLeaveTheFileItsCacheItsReportsAndItsBackups() throws IOException {
        file.reports().file("earlier", file.head(), "a report from before the import".getBytes(UTF_8));
        List<Evidence> items = IntStream.range(0, 60)
                .mapToObj(i -> keep(file, i + ".log", noise(i, i % 10 == 0 ? 90_000 : 200 + i * 37)))
                .toList();
        file.cache()
                .put(
                        items.get(1).sha256(),
                        "quoting a sibling",
                        noise(0, 200),
                        file.cache().era());
        file.cache().flush();
        file.reports().file("later", file.head(), noise(0, 200));
        file.backUp();
        new DiskFile(file.path()).backups().keepWhole(file.database(), 1);
        assertThat(allBytes().contains(traceOf(noise(0, 200)))).isTrue();

        Set<String> even =
                IntStream.range(0, 30).mapToObj(i -> items.get(2 * i).sha256()).collect(Collectors.toSet());
        new Removal(file).purge(even, List.of(), "Retention ended");

        String left = allBytes();
        assertThat(IntStream.range(0, 30).filter(i -> left.contains(traceOf(noise(2 * i, 200)))))
                .isEmpty();
        assertThat(Examples.bytesOf(file, items.get(1).sha256())).isEqualTo(noise(1, 237));
        assertThat(file.reports().list())
                .extracting(report -> report.assessment() + " " + report.held())
                .containsExactly("later false", "earlier true");
        assertThat(new Removal(file).purged())
                .hasSize(30)
                .allMatch(item -> item.purged().reason().equals("Retention ended"));
        assertThat(Inspection.of(file.path(), _ -> List.of(file.id()), Progress.NONE)
                        .problems())
                .isEmpty();
    }

    @Test
    void neitherMergeNorUndoNorImportBringsPurgedBytesBack() throws IOException {
        byte[] bytes = noise(1, 5000);
        Evidence item = keep(file, "secret.log", bytes);
        try (EngagementFile other = Examples.copy(file, elsewhere.resolve("b.metes"), "colleague")) {
            add(other, Records.with(item, Evidence::source, Source.WORKLOAD));
            other.reports().file("theirs", other.head(), bytes);
            purge(item);
            assertThat(file.undo(List.of())).isEmpty();
            assertThatThrownBy(() -> add(
                            file,
                            Records.with(Examples.stage(file, "again", bytes), Evidence::source, Source.WORKLOAD)))
                    .hasMessageContaining("was purged");
            merge(file, other);
            assertThat(allBytes().contains(traceOf(bytes))).isFalse();
            assertThat(file.snapshot().evidence()).hasSize(2).allMatch(one -> one.purged() != null);

            assertThat(merge(other, file).erases()).isTrue();
            assertThat(Files.readString(other.path(), ISO_8859_1).contains(traceOf(bytes)))
                    .isFalse();
        }
        assertIntact();
    }

    @Test
    void aBlankedSecretLeavesEveryPastValueAndUndoStillWorks() throws IOException {
        add(file, aCase("C1", "Log in with " + SECRET));
        file.commit(
                "Mention " + SECRET,
                List.of(Edit.set(file.snapshot().frame(), Frame::assumptions, List.of("a", SECRET))));
        add(file, Records.blank(InterfaceNote.class, InterfaceKey.parse("proxy:user:" + SECRET + "@proxy.example")));
        set(file, Case.class, "C1", Case::title, "Log in");
        file.reports().file("quoting", file.head(), SECRET.getBytes(UTF_8));
        file.backUp();

        Removal.Blanked blanked = new Removal(file).blank(SECRET, "Typed " + SECRET + " by mistake");

        assertThat(blanked.values()).isEqualTo(4);
        assertThat(blanked.places()).contains("test C1: title", "the frame: assumptions");
        assertThat(blanked.reports()).hasSize(1);
        assertThat(allBytes().contains(TRACE)).isFalse();
        file.undo(List.of());
        assertThat(get(file, Case.class, "C1").title()).isEqualTo("Log in with [blanked]");
        assertThat(file.snapshot().frame().assumptions()).containsExactly("a", "[blanked]");
        assertIntact();
    }

    @Test
    void aProcessThatMissedTheBlankDoesNotBackTheSecretUp() throws IOException {
        try (EngagementFile window = EngagementFile.open(file.path(), "assessor")) {
            add(window, aCase("C1", SECRET));
            new Removal(file).blank(SECRET, "A password");
        }
        assertThat(allBytes().contains(TRACE)).isFalse();
    }

    @Test
    void aMergeBlanksWhatTheOtherCopyWroteMeanwhile() throws IOException {
        add(file, aCase("C1", "Use " + SECRET + " or " + SECRET + "."));
        try (EngagementFile other = Examples.copy(file, elsewhere.resolve("b.metes"), "colleague")) {
            set(other, Case.class, "C1", Case::rationale, "Since " + SECRET + " works");
            new Removal(file).blank(SECRET, "A password");
            merge(file, other);
            merge(other, file);
            assertThat(get(other, Case.class, "C1").rationale()).isEqualTo("Since [blanked] works");
            assertThat(Files.readString(other.path(), ISO_8859_1).contains(TRACE))
                    .isFalse();
        }
        assertThat(allBytes().contains(TRACE)).isFalse();
        assertIntact();
    }

    @Test
    void twoSecretsBlankedApartInOneValueBothStayGone() throws IOException {
        add(file, aCase("C1", SECRET + " and swordfish"));
        try (EngagementFile other = Examples.copy(file, elsewhere.resolve("b.metes"), "colleague")) {
            new Removal(file).blank(SECRET, "A password");
            new Removal(other).blank("swordfish", "Another");
            merge(file, other);
        }
        assertThat(Stream.of(TRACE, "swordfish").filter(allBytes()::contains)).isEmpty();
        assertIntact();
    }

    @Test
    void aShortSecretLeavesTermsDatesAndDigestsAlone() {
        Evidence item = keep(file, "a.log", noise(1, 200));
        add(file, Records.with(aCase("C1", "PIN 2026, then read"), Case::operation, Operation.READ));
        file.commit("Date", List.of(Edit.set(file.snapshot().frame(), Frame::retainUntil, LocalDate.of(2026, 3, 4))));
        Stream.of("2026", "read", item.sha256().substring(3, 7))
                .forEach(secret -> new Removal(file).blank(secret, "A PIN"));
        assertThat(get(file, Case.class, "C1"))
                .isEqualTo(Records.with(aCase("C1", "PIN [blanked], then [blanked]"), Case::operation, Operation.READ));
        assertThat(file.snapshot().frame().retainUntil()).isEqualTo("2026-03-04");
        assertThat(file.snapshot().evidence()).containsExactly(item);
        assertThatThrownBy(() -> new Removal(file).blank("ab", "Short")).hasMessageContaining("too short");
    }

    @Test
    void aValueWithheldFromAnExportedLogDoesNotDisplaceTheRealOne() throws IOException {
        add(file, aCase("C1", "Use " + SECRET));
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        file.exportLog(log, text -> text.replace(SECRET, "[masked]"));
        assertThat(log.toString(UTF_8)).doesNotContain(TRACE);
        try (EngagementFile bundle = EngagementFile.inMemory(
                        Path.of("b.zip"), "reviewer", new ByteArrayInputStream(log.toByteArray()));
                EngagementFile review = Examples.copy(bundle, elsewhere.resolve("review.metes"), "reviewer")) {
            assertThat(get(review, Case.class, "C1").title()).isEqualTo("Use [masked]");
            assertThat(Examples.inspect(review.path()).problems())
                    .singleElement()
                    .asString()
                    .contains("withheld");
            set(review, Case.class, "C1", Case::rationale, "Reviewed");
            merge(file, review);
        }
        assertThat(get(file, Case.class, "C1"))
                .extracting("title", "rationale")
                .containsExactly("Use " + SECRET, "Reviewed");
        assertIntact();
    }
}
