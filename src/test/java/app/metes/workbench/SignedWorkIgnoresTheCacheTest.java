package app.metes.workbench;

import static app.metes.cli.Run.metes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.HandOver;
import app.metes.seal.bag.BagReader;
import app.metes.store.Cache;
import app.metes.store.Examples;
import app.metes.workbench.assess.Recall;
import app.metes.workbench.handover.PrepareHandOver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing that lasts may rest on the cache, even where a false entry bears the user's own seal. */
class SignedWorkIgnoresTheCacheTest {
    private SignedWorker worker;

    @BeforeEach
    void signAWorker(@TempDir Path folder) throws IOException {
        worker = SignedWorker.builtIn(folder);
    }

    @Test
    void redactionAndAPurgeRestOnTheBytes() throws IOException {
        assertThat(secondOutcome()).isEqualTo("crossed");
        falsifyAnswers(SignedWorker.SECRET + "\"", "MK-5f6a7b8c9d\"");
        assertThat(metes("search", worker.file(), "nametype").out())
                .as("a search believes the cache")
                .contains(SignedWorker.SECRET);
        assertThat(secondOutcome()).as("so does status").isNotEqualTo("crossed");

        worker.bundle("--redact", "audit.log").succeeded();
        try (BagReader bag = BagReader.open(worker.at("worker.zip"), null)) {
            assertThat(bag.paths())
                    .filteredOn(path -> path.endsWith("audit.log"))
                    .map(path -> new String(bag.bytes(path).orElseThrow(), UTF_8))
                    .singleElement()
                    .asString()
                    .contains("REDACTED")
                    .doesNotContain(SignedWorker.SECRET);
        }
        metes("purge", worker.file(), "probes.jsonl", "--reason", "No longer needed")
                .succeeded();
        assertThat(secondOutcome()).isEqualTo("crossed");
    }

    @Test
    void aReportABundleAReplyDriftAndVerifyPassOverFalseRecords() throws IOException {
        String drift = drift();
        Lies.plantIn(worker.file());
        assertThat(metes("status", worker.file()).out()).contains(Lies.TITLE, ": supported-within-scope");

        metes("report", worker.file(), "-o", worker.pdf(), "--force", "--key", worker.at("assessor.p12"))
                .succeeded();
        assertThat(drift()).isEqualTo(drift);
        Lies.plantIn(worker.file());
        worker.bundle().succeeded();
        try (BagReader bag = BagReader.open(worker.at("worker.zip"), null)) {
            assertThat(bag.paths())
                    .map(path -> new String(bag.bytes(path).orElseThrow(), ISO_8859_1))
                    .anyMatch(text -> text.contains("Fictional worker"))
                    .noneMatch(text -> text.contains(Lies.TITLE));
        }
        for (Path signed : List.of(worker.file(), worker.pdf(), worker.at("worker.zip"))) {
            assertThat(worker.verify(signed).succeeded().out()).doesNotContain(Lies.TITLE, "supported-within-scope");
        }

        Path copy = worker.at("copy.metes");
        metes("review", worker.at("worker.zip"), "-o", copy).succeeded();
        Lies.plantIn(copy);
        metes("comment", copy, "conclusion", "--agree").succeeded();
        Lies.plantIn(copy);
        metes("reply", copy, "-o", worker.at("reply.zip"), "--key", worker.at("owner.p12"))
                .succeeded();
        Lies.plantIn(worker.file());
        metes("merge", worker.file(), worker.at("reply.zip")).succeeded();
        assertThat(metes("status", worker.file(), "--json")
                        .json()
                        .at("/reviews/0/agreed")
                        .asInt())
                .as("the mark is on the true conclusion, so it has not lapsed")
                .isOne();
    }

    @Test
    void anEngagementThatWasOpenedToShowItStillSignsTheTruth() {
        Lies.plantIn(worker.file());
        try (Engagement engagement = Engagement.openToShow(worker.file())) {
            assertThat(engagement.shown().frame().title()).isEqualTo(Lies.TITLE);

            HandOver signed = new PrepareHandOver(engagement).run(null, (_, _) -> {});

            assertThat(signed.records().frame().title()).isEqualTo("Fictional worker");
            assertThat(signed.assessment().conclusion()).isNotEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE);
            assertThat(engagement.shown()).isSameAs(engagement.snapshot());
            assertThat(new Recall(engagement).remembered(null)).isEmpty();
        }
    }

    private void falsifyAnswers(String... truths) {
        try (Engagement engagement = Engagement.open(worker.file())) {
            Cache cache = engagement.file().cache();
            for (Examples.Cached entry : Examples.cached(worker.file())) {
                cache.get(entry.sha256(), entry.key()).ifPresent(value -> {
                    String text = new String(value, ISO_8859_1);
                    for (String truth : truths) {
                        text = text.replace(truth, "a lie\"");
                    }
                    cache.put(entry.sha256(), entry.key(), text.getBytes(ISO_8859_1), cache.era());
                });
            }
        }
        Examples.tamper(worker.file(), "DELETE FROM cache WHERE sha256 = ''");
    }

    private String drift() {
        return metes("drift", worker.pdf(), worker.at("inspect.json"), "--trust", worker.at("trusted.pem"))
                .out()
                .replaceAll("[0-9]", "");
    }

    private String secondOutcome() {
        return metes("status", worker.file(), "--json")
                .json()
                .at("/cases/1/outcome")
                .asText();
    }
}
