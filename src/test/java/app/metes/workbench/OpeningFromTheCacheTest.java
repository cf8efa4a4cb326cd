package app.metes.workbench;

import static app.metes.cli.Run.metes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.model.Key;
import app.metes.model.record.Evidence;
import app.metes.store.Cache;
import app.metes.store.Examples;
import app.metes.store.FileMemo;
import app.metes.store.Removal;
import app.metes.workbench.assess.Recall;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningFromTheCacheTest {
    private static SignedWorker original;
    private static String truth;

    private SignedWorker worker;
    private Path file;

    @BeforeAll
    static void signAWorker(@TempDir Path folder) throws IOException {
        useHome(folder.resolve("home"));
        original = SignedWorker.in(folder);
        truth = metes("status", original.file()).succeeded().out();
    }

    @AfterAll
    static void leaveHome() {
        System.clearProperty("metes.home");
    }

    @BeforeEach
    void copyIt(@TempDir Path folder) throws IOException {
        useHome(original.at("home"));
        worker = original.copiedTo(folder);
        file = worker.file();
    }

    @Test
    void statusAndSearchAnswerFromTheCacheAndLeaveTheFileAsItIs() throws IOException {
        byte[] before = Files.readAllBytes(file);
        assertThat(status()).isEqualTo(truth);
        assertThat(file).hasBinaryContent(before);
        assertThat(metes("search", file, "nametype").out()).contains("[masked]").doesNotContain(SignedWorker.SECRET);

        Lies.plantIn(file);
        assertThat(status()).contains(Lies.TITLE);
        assertThat(metes("search", file, "title from").out()).contains(Lies.TITLE);
        assertThat(Files.getPosixFilePermissions(original.at("home/cache.key")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void nothingThatAnotherUserSealedIsBelieved() {
        useHome(worker.at("another home"));
        Lies.plantIn(file);
        String sha256 = putAnswer(file, "index");
        assertThat(answer(file, sha256, "index")).isTrue();

        useHome(original.at("home"));
        assertThat(answer(file, sha256, "index")).isFalse();
        assertThat(status()).isEqualTo(truth);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE cache SET value = CAST(x'00' || value AS BLOB)",
                "UPDATE cache SET value = substr(value, 1, length(value) - 32)",
                "UPDATE cache SET value = x''",
                "UPDATE cache SET value = unhex(replace(hex(value), hex('MK-5f6a7b8c9d'), hex('MK-0000000000')))",
                "UPDATE cache SET value = (SELECT value FROM cache WHERE key = 'masking') WHERE key != 'masking'"
            })
    void anAlteredEntryIsAMiss(String alteration) {
        Examples.tamper(file, alteration);
        assertThat(isRemembered()).isFalse();
        assertThat(status()).isEqualTo(truth);
        assertThat(isRemembered()).isTrue();
    }

    @Test
    void anEntryHoldsOnlyUnderItsOwnKeyEvidenceAndEngagement() throws IOException {
        String sha256 = putAnswer(file, "first");
        Path other =
                SignedWorker.builtIn(Files.createDirectory(worker.at("other"))).file();
        Examples.tamper(
                file,
                "INSERT INTO cache SELECT sha256, 'second', value FROM cache WHERE key = 'first'",
                "INSERT INTO cache SELECT 'elsewhere', key, value FROM cache WHERE key = 'first'");
        Examples.tamper(
                other, "ATTACH '" + file + "' AS source", "INSERT OR REPLACE INTO cache SELECT * FROM source.cache");

        assertThat(answer(file, sha256, "first")).isTrue();
        assertThat(answer(file, sha256, "second")).isFalse();
        assertThat(answer(file, "elsewhere", "first")).isFalse();
        assertThat(answer(other, sha256, "first")).isFalse();
    }

    @Test
    void anEarlierStatesEntriesDoNotHoldWhenTheyArePutBack() throws IOException {
        worker.apply("engagement: {title: A later title}");
        Examples.tamper(
                file,
                "ATTACH '" + original.file() + "' AS source",
                "INSERT OR REPLACE INTO cache SELECT * FROM source.cache");
        assertThat(status()).startsWith("A later title");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE change SET content = replace(content, 'A rude first draft', 'A kind first draft')",
                "UPDATE change SET header = replace(header, '\"edit\"', '\"undo\"') WHERE seq = 2",
                "DELETE FROM change WHERE seq = 2"
            })
    void aDamagedLogIsNoticed(String damage) {
        Examples.tamper(file, damage);
        assertThat(metes("status", file).refusal()).contains("is damaged");
        assertThat(metes("search", file, "worker").refusal()).contains("is damaged");
    }

    @Test
    void damageWhileTheFileIsOpenIsNotVouchedFor() {
        try (Engagement engagement = Engagement.open(file)) {
            Examples.tamper(file, "UPDATE change SET content = replace(content, 'A rude', 'A kind')");
            new Recall(engagement).afresh(null, (_, _) -> {});
        }
        assertThat(metes("status", file).refusal()).contains("is damaged");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DELETE FROM evidence WHERE id = (SELECT min(id) FROM evidence)",
                "DELETE FROM chunk WHERE evidence = (SELECT min(id) FROM evidence)",
                "DELETE FROM report",
                "UPDATE report SET pdf = NULL",
                "UPDATE report SET assessment = assessment || ' dissent 0a1b'"
            })
    void otherEvidenceOrReportsMakeItJudgeAgain(String change) {
        assertThat(isRemembered()).isTrue();
        Examples.tamper(file, change);
        assertThat(isRemembered()).isFalse();
    }

    @Test
    void aDissentThatIsFiledShowsAtOnce() {
        worker.sign(worker.pdf(), "dissent.pdf", "--as", "reviewer", "--decision", "dissent", "--reason", "Too narrow")
                .succeeded();
        metes("file", file, worker.at("dissent.pdf")).succeeded();
        assertThat(List.of(status(), status())).allMatch(text -> text.contains("Too narrow"));
    }

    @Test
    void anAssessmentHoldsOnlyForItsDayAndRevision() {
        try (Engagement engagement = Engagement.openToShow(file)) {
            Recall recall = new Recall(engagement);
            assertThat(recall.remembered(Key.of("r2"))).isEmpty();
            engagement
                    .file()
                    .memo()
                    .keeper()
                    .keep(
                            "assessment",
                            "2026-03-10",
                            recall.remembered(null).orElseThrow().assessment());
        }
        assertThat(isRemembered()).isFalse();
    }

    @Test
    void allWorksWhereTheUsersFolderCannotBeWritten() throws IOException {
        useHome(worker.write("a file", "").resolve("home"));
        assertThat(List.of(status(), status())).containsOnly(truth);
    }

    @Test
    void noResultKeepsAValueThatWasMaskedBlankedOrPurged() throws IOException {
        for (String command : List.of("mask", "blank")) {
            String secret = "Qx7" + command + "Zr4Lw9";
            worker.apply("cases: [{key: C1, title: Read " + secret + "}]");
            assertThat(status()).contains(secret);
            assertThat(cachedText()).contains(secret);
            Object[] line = command.equals("mask")
                    ? new Object[] {command, file}
                    : new Object[] {command, file, "--reason", "Typed by mistake"};
            Run.withEnvironment(Map.of("METES_SECRET", secret), line).succeeded();
            assertThat(cachedText()).doesNotContain(secret);
            assertThat(List.of(status(), status())).noneMatch(text -> text.contains(secret));
        }
        assertThat(cachedText()).contains(SignedWorker.TOKEN);
        metes("purge", file, "call notes.txt", "--reason", "Holds a token").succeeded();
        status();
        assertThat(new String(Files.readAllBytes(file), ISO_8859_1)).doesNotContain(SignedWorker.TOKEN, "Qx7blank");
    }

    @Test
    void workThatBeganBeforeAPurgeIsNotKept() {
        try (Engagement engagement = Engagement.open(file)) {
            List<Evidence> items = engagement.snapshot().evidence();
            Cache cache = engagement.file().cache();
            long era = cache.era();
            FileMemo.Keeper keeper = engagement.file().memo().keeper();
            new Removal(engagement.file()).purge(Set.of(items.getFirst().sha256()), List.of(), "No longer needed");
            keeper.keep("assessment", "", "a quotation");
            cache.put(items.getLast().sha256(), "sibling", "a quotation".getBytes(ISO_8859_1), era);
        }
        assertThat(cachedText()).doesNotContain("a quotation");
    }

    private static void useHome(Path home) {
        System.setProperty("metes.home", home.toString());
    }

    private String status() {
        return metes("status", file).succeeded().out();
    }

    private boolean isRemembered() {
        try (Engagement engagement = Engagement.openToShow(file)) {
            return new Recall(engagement).remembered(null).isPresent();
        }
    }

    private String cachedText() {
        return Examples.cached(file).stream()
                .map(entry -> new String(entry.value(), ISO_8859_1))
                .toList()
                .toString();
    }

    private static String putAnswer(Path file, String key) {
        try (Engagement engagement = Engagement.open(file)) {
            String sha256 = engagement.snapshot().evidence().getFirst().sha256();
            Cache cache = engagement.file().cache();
            cache.put(sha256, key, new byte[] {1}, cache.era());
            return sha256;
        }
    }

    private static boolean answer(Path file, String sha256, String key) {
        try (Engagement engagement = Engagement.open(file)) {
            return engagement.file().cache().get(sha256, key).isPresent();
        }
    }
}
