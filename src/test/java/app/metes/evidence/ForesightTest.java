package app.metes.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.bench.FalcoLog;
import app.metes.formats.spi.ReadOptions;
import app.metes.judge.Judge;
import app.metes.model.Progress;
import app.metes.model.assessment.Assessment;
import app.metes.model.fact.Event;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.TextHit;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.AssessAhead;
import app.metes.workbench.assess.Recall;
import app.metes.workbench.edit.ApplyPlan;
import app.metes.workbench.evidence.ImportEvidence;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForesightTest {
    @Test
    void theAnswersGivenDuringAnImportAreThoseOfTheBytes(@TempDir Path folder) throws IOException {
        Path log = folder.resolve("falco.jsonl");
        try (Writer out = Files.newBufferedWriter(log)) {
            FalcoLog.write(out, 18_000, 1);
        }
        try (Engagement engagement = Engagement.create(folder.resolve("a.metes"))) {
            new ApplyPlan(engagement).run(Shared.workedExample().resolve("plan.yaml"));
            Evidence item = new ImportEvidence(engagement)
                    .run(Import.Request.of(List.of(log), null, Source.HOST), Progress.NONE)
                    .items()
                    .getFirst()
                    .evidence();
            Snapshot snapshot = engagement.snapshot();
            StoredEvidence bytes = new StoredEvidence(engagement.file(), snapshot, false);
            AnswerCache cache = new AnswerCache(engagement.file(), true);
            List<String> compared = new ArrayList<>();
            Judge.assess(
                    snapshot,
                    null,
                    new EvidenceLookup() {
                        @Override
                        public Reading reading(Evidence asked) {
                            return new StoredEvidence(engagement.file(), snapshot, true).reading(asked);
                        }

                        @Override
                        public <A> A ask(Evidence asked, EventQuestion<A> question) {
                            A answer = bytes.ask(asked, question);
                            if (question.spans().isEmpty()) {
                                assertThat(cache.find(
                                                item,
                                                AnswerCache.answerKey(item, ReadOptions.NONE, question),
                                                question.answerType()))
                                        .contains(answer);
                                assertRemembersNothingWrongly(
                                        question.collector(),
                                        question,
                                        bytes.log(asked).orElseThrow().first(null, 2000));
                                compared.add(question.getClass().getSimpleName());
                            }
                            return answer;
                        }

                        @Override
                        public List<TextHit> find(Evidence asked, List<String> texts, List<Place> within) {
                            assertThat(cache.find(
                                                    item,
                                                    StoredEvidence.findKey(texts, within),
                                                    StoredEvidence.Hits.class)
                                            .orElseThrow()
                                            .hits())
                                    .isEqualTo(bytes.find(asked, texts, within));
                            return List.of();
                        }

                        @Override
                        public String excerpt(Evidence asked, Place place) {
                            return "";
                        }
                    },
                    LocalDate.of(2026, 3, 10));
            assertThat(compared).isNotEmpty();
        }
    }

    @Test
    void theImportOfALongLogLeavesTheAssessmentThatTheBytesGive(@TempDir Path folder) throws IOException {
        Path log = folder.resolve("falco.jsonl");
        try (Writer out = Files.newBufferedWriter(log)) {
            FalcoLog.write(out, 33_000, 1);
        }
        Path file = folder.resolve("a.metes");
        try (Engagement engagement = Engagement.create(file)) {
            new ApplyPlan(engagement).run(Shared.workedExample().resolve("plan.yaml"));
            Import.Result result = new ImportEvidence(engagement)
                    .run(Import.Request.of(List.of(log), null, Source.HOST), Progress.NONE);
            new AssessAhead(engagement).run(result, _ -> List.of(), Progress.NONE);
        }
        try (Engagement engagement = Engagement.openToShow(file)) {
            Assessment left =
                    new Recall(engagement).remembered(null).orElseThrow().assessment();
            Snapshot snapshot = engagement.snapshot();
            assertThat(left)
                    .isEqualTo(Judge.assess(
                            snapshot,
                            null,
                            new StoredEvidence(engagement.file(), snapshot, false),
                            LocalDate.now(ZoneOffset.UTC)));
        }
    }

    /** A new collector for each event has nothing to remember. */
    @SuppressWarnings("unchecked")
    private static <C, A> void assertRemembersNothingWrongly(
            Collector<Event, C, A> shared, EventQuestion<A> question, List<Event> events) {
        C gathered = shared.supplier().get();
        events.forEach(event ->
                ((Collector<Event, C, A>) question.collector()).accumulator().accept(gathered, event));
        assertThat(events.stream().collect(shared)).isEqualTo(shared.finisher().apply(gathered));
    }
}
