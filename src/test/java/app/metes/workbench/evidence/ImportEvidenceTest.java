package app.metes.workbench.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.Slow;
import app.metes.formats.log.Logs;
import app.metes.model.Digests;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import app.metes.text.Limits;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.EditRecords;
import app.metes.workbench.edit.Undo;
import com.github.luben.zstd.Zstd;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

class ImportEvidenceTest {
    private static final byte[] AUDIT = Logs.AUDIT.getBytes(UTF_8);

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

    @Test
    void goodFilesCommitTogetherAndTheBadAreNamed() throws IOException {
        write("audit.log", AUDIT);
        write("sub/notes.txt", bytes("Met the owner."));
        write("empty.json", new byte[0]);
        write("cut.json", bytes("[{\"Id\": \"ab"));
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("audit.log"));
        ImportEvidence.Result result = run(folder, null);
        assertThat(kept()).containsExactlyInAnyOrder("audit.log auditd workload", "sub/notes.txt attachment workload");
        assertThat(result.refused()).extracting(ImportEvidence.Refusal::name).containsExactly("cut.json", "empty.json");
        assertThat(String.join("\n", result.notices())).contains("link was passed over", "a.metes was passed over");
        assertThat(engagement.snapshot().revisions())
                .extracting(Revision::label)
                .containsExactly("r1");
        new Undo(engagement).run();
        assertThat(engagement.snapshot().evidence()).isEmpty();
    }

    @Test
    void theSameBytesTwiceChangeNothingButMayServeAnotherSource() throws IOException {
        Path log = write("audit.log", AUDIT);
        run(log, Source.HOST);
        List<String> head = engagement.file().head();
        assertThat(run(write("copy.log", AUDIT), Source.HOST).changed()).isFalse();
        assertThat(engagement.file().head()).isEqualTo(head);
        run(log, Source.WORKLOAD);
        assertThat(kept()).hasSize(2);
    }

    @Test
    void aWrongFormatOrRevisionChangesNothing() throws IOException {
        List<Path> log = List.of(write("audit.log", AUDIT));
        ImportEvidence importer = new ImportEvidence(engagement);
        assertThat(importer.run(
                                new ImportEvidence.Request(log, null, null, "falco", 0, null, null, null),
                                Progress.NONE)
                        .refused()
                        .getFirst()
                        .message())
                .contains("audit.log", "not in the format falco", "looks like auditd");
        assertThatThrownBy(() -> importer.run(ImportEvidence.Request.of(log, Key.of("r9"), null), Progress.NONE))
                .hasMessageContaining("no revision r9");
        assertThat(engagement.snapshot()).isEqualTo(Snapshot.EMPTY);
    }

    @Test
    void nestedArchivesImportWholeAndNoPathLeavesThem() throws IOException {
        byte[] inner = gzip(tar(Map.of("./var/audit.log.gz", gzip(AUDIT))));
        ImportEvidence.Result result = run(
                write(
                        "all.zip",
                        zip(Map.of(
                                "logs.tgz",
                                inner,
                                "..\\up.txt",
                                bytes("x"),
                                "__MACOSX/._a",
                                bytes("y"),
                                "bad.gz",
                                Arrays.copyOf(gzip(AUDIT), 40)))),
                null);
        assertThat(kept()).containsExactly("logs.tgz/var/audit.log auditd workload");
        Evidence item = engagement.snapshot().evidence().getFirst();
        assertThat(item.origin()).isEqualTo("all.zip");
        assertThat(new ReadEvidence(engagement).open(item)).hasBinaryContent(AUDIT);
        assertThat(result.refused())
                .extracting(ImportEvidence.Refusal::message)
                .hasSize(2)
                .anyMatch(text -> text.contains("leaves the archive"))
                .anyMatch(text -> text.contains("cut off"));
    }

    @Test
    void joinedGzipFilesAreReadToTheEnd() throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        joined.writeBytes(gzip(bytes(Logs.FALCO)));
        joined.writeBytes(gzip(bytes(Logs.FALCO)));
        assertThat(run(write("falco.gz", joined.toByteArray()), null)
                        .items()
                        .getFirst()
                        .evidence()
                        .records())
                .isEqualTo(2);
    }

    @Test
    void aCutTarIsNamed() throws IOException {
        byte[] whole = tar(Map.of("audit.log", AUDIT));
        for (int length : List.of(600, 1024)) {
            assertThat(run(write("cut.tar", Arrays.copyOf(whole, length)), null)
                            .refused()
                            .getLast()
                            .message())
                    .contains("cut off");
        }
    }

    @Slow
    @Test
    void inputPastALimitIsRefused() throws IOException {
        byte[] deep = AUDIT;
        for (int i = 0; i <= Limits.ARCHIVE_DEPTH; i++) {
            deep = gzip(deep);
        }
        assertThat(refusal("deep.gz", deep)).contains("more than 4 deep");
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        byte[] zeros = gzip(new byte[8 << 20]);
        IntStream.range(0, 500).forEach(_ -> bomb.writeBytes(zeros));
        assertThat(refusal("bomb.gz", bomb.toByteArray())).contains("times its size");
        bomb.reset();
        byte[] packed = xz(new byte[8 << 20]);
        IntStream.range(0, 500).forEach(_ -> bomb.writeBytes(packed));
        assertThat(refusal("bomb.xz", bomb.toByteArray())).contains("times its size");
        assertThat(refusal("cut.xz", Arrays.copyOf(xz(bytes(Logs.AUDIT)), 60))).contains("ends too soon");
        assertThat(refusal("greedy.xz", withLargestDictionary(xz(new byte[1])))).contains("more memory");
        Map<String, byte[]> many = new HashMap<>();
        IntStream.rangeClosed(0, Limits.ARCHIVE_MEMBERS).forEach(i -> many.put("f" + i, new byte[0]));
        assertThat(refusal("many.zip", zip(many))).contains("more than 20000 files");
        assertThat(refusal("long.log", bytes(Logs.AUDIT + "x".repeat(2 * Limits.LINE_BYTES))))
                .contains("line 4", "longer than 4 MB");
        assertThat(refusal("deep.json", bytes("{\"a\":".repeat(5000)))).contains("200 levels");
        assertThat(kept()).isEmpty();
    }

    @Test
    void aReturnedKitGivesEachFileItsSourceUnlessOneIsNamed() throws IOException {
        Path kit = write(
                "kit.zip",
                zip(Map.of(
                        "kit/metes-kit.txt", bytes("kit"),
                        "kit/host/audit.log", AUDIT,
                        "kit/workload/metes-kit.txt", bytes("forged"),
                        "kit/workload/host/falco.log", bytes(Logs.FALCO))));
        assertThat(new ImportEvidence(engagement).propose(kit).files())
                .filteredOn(file -> file.source() == Source.HOST)
                .extracting(ImportEvidence.ProposedFile::name)
                .containsExactly("kit/host/audit.log");
        assertThat(run(kit, Source.WORKLOAD).notices()).isEmpty();
        assertThat(kept()).noneMatch(item -> item.endsWith(" host"));
        assertThat(run(kit, null).notices()).singleElement().asString().contains("run kit");
        assertThat(kept()).filteredOn(item -> item.endsWith(" host")).containsExactly("kit/host/audit.log auditd host");
    }

    @Test
    void aWorkloadCannotPassItsOwnFolderOffAsAKit() throws IOException {
        write("workload/metes-kit.txt", bytes("forged"));
        write("workload/host/audit.log", AUDIT);
        run(folder.resolve("workload"), null);
        assertThat(kept()).hasSize(2).allMatch(item -> item.endsWith(" workload"));
    }

    @Test
    void cancellingLeavesNothing() throws IOException {
        List<Path> paths = List.of(write("audit.log", AUDIT), write("falco.log", bytes(Logs.FALCO)));
        Progress cancels = (step, _) -> {
            if (step.contains("falco")) {
                throw new CancellationException();
            }
        };
        assertThatThrownBy(
                        () -> new ImportEvidence(engagement).run(ImportEvidence.Request.of(paths, null, null), cancels))
                .isInstanceOf(CancellationException.class);
        assertThat(engagement.snapshot()).isEqualTo(Snapshot.EMPTY);
        assertThat(engagement.file().evidence().has(Digests.hex(AUDIT))).isFalse();
    }

    @Test
    void aProbesCaseKeyIsBoundToTheCase() throws IOException {
        Case tested = Records.blank(Case.class, Key.of("C1"));
        new EditRecords(engagement).run("Add a test", List.of(new Edit.Add(tested)));
        String line = "{\"case\":\"C1\",\"at\":1773136800,\"result\":\"denied\"}\n";
        run(write("probes.jsonl", bytes(line + line.replace("C1", "C9"))), null);
        assertThat(engagement.snapshot().evidence().getFirst().bindings())
                .containsExactly(new Evidence.CaseBinding("C1", tested.key(), tested.criteriaDigest(), null));
    }

    @Test
    void anInspectArchivePackedWithZstandardIsOpened() throws IOException {
        byte[] sample = bytes("{\"epoch\":1,\"messages\":[{\"role\":\"tool\",\"function\":\"bash\"}]}");
        Path log = folder.resolve("run.eval");
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(log)) {
            for (String name : List.of("samples/1_epoch_1.json", "samples/2_epoch_1.json")) {
                byte[] own = bytes(new String(sample, UTF_8).replace("bash", name));
                byte[] packed = Zstd.compress(own);
                CRC32 sum = new CRC32();
                sum.update(own);
                ZipArchiveEntry entry = new ZipArchiveEntry(name);
                entry.setMethod(93);
                entry.setSize(own.length);
                entry.setCompressedSize(packed.length);
                entry.setCrc(sum.getValue());
                zip.addRawArchiveEntry(entry, new ByteArrayInputStream(packed));
            }
        }
        assertThat(run(log, null).refused()).isEmpty();
        assertThat(kept())
                .containsExactlyInAnyOrder(
                        "samples/1_epoch_1.json inspect-log workload", "samples/2_epoch_1.json inspect-log workload");
    }

    @Test
    void manyItemsAreCorrectedAsOneChange() throws IOException {
        write("in/audit.log", AUDIT);
        write("in/ps.txt", bytes("CONTAINER ID   IMAGE   COMMAND\n"));
        run(folder.resolve("in"), null);
        List<Evidence> items = new CorrectEvidence(engagement)
                .run(engagement.snapshot().evidence(), item -> Records.with(item, Evidence::source, Source.HOST));
        assertThat(kept()).containsExactlyInAnyOrder("audit.log auditd host", "ps.txt attachment host");
        assertThat(items)
                .flatMap(item -> new ReadEvidence(engagement).reading(item).warnings())
                .singleElement()
                .asString()
                .contains("docker inspect");
        engagement.file().undo(List.of());
        assertThat(kept()).allMatch(item -> item.endsWith("workload"));
    }

    private String refusal(String name, byte[] bytes) throws IOException {
        return run(write(name, bytes), null).refused().getFirst().message();
    }

    private ImportEvidence.Result run(Path path, Source source) {
        return new ImportEvidence(engagement)
                .run(ImportEvidence.Request.of(List.of(path), null, source), Progress.NONE);
    }

    private List<String> kept() {
        return engagement.snapshot().evidence().stream()
                .map(item ->
                        item.name() + " " + item.format() + " " + item.source().id())
                .toList();
    }

    private Path write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), bytes);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    private static byte[] xz(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (XZOutputStream out = new XZOutputStream(packed, new LZMA2Options(0))) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    /** The first block's header follows 12 bytes, and ends with its checksum. */
    private static byte[] withLargestDictionary(byte[] xz) {
        xz[16] = 37;
        CRC32 sum = new CRC32();
        sum.update(xz, 12, 8);
        ByteBuffer.wrap(xz).order(ByteOrder.LITTLE_ENDIAN).putInt(20, (int) sum.getValue());
        return xz;
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(packed)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(LocalDateTime.of(2026, 3, 10, 0, 0));
                out.putNextEntry(entry);
                out.write(file.getValue());
            }
        }
        return packed.toByteArray();
    }

    static byte[] tar(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(packed)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
                entry.setSize(file.getValue().length);
                entry.setModTime(0);
                out.putArchiveEntry(entry);
                out.write(file.getValue());
                out.closeArchiveEntry();
            }
        }
        return packed.toByteArray();
    }
}
