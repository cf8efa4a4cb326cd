package app.metes.evidence;

import app.metes.formats.spi.ReadOptions;
import app.metes.formats.stream.LooseSearch;
import app.metes.formats.stream.Onlooker;
import app.metes.formats.stream.Slice;
import app.metes.judge.Judge;
import app.metes.model.BadInput;
import app.metes.model.Records;
import app.metes.model.fact.Event;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.TextHit;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Snapshot;
import app.metes.plan.Json;
import app.metes.store.EngagementFile;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collector;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers, in an import's own pass over a long log, what the next assessment will ask of all of it. It learns the
 * questions from a trial assessment. An answer is cached under its question, so a wrong guess costs only time.
 */
final class Foresight implements Onlooker {
    /** Another log that is larger than this is not read for the sake of a guess. */
    private static final long WORTH_READING = 16 << 20;

    private static final String UNKNOWN_DIGEST = "0".repeat(64);

    private final Map<String, Answering<?, ?>> answers = new LinkedHashMap<>();

    private final Map<List<String>, LooseSearch> searches = new LinkedHashMap<>();

    private Foresight() {}

    /**
     * Null where nothing would be asked, or where the plan has no case yet and so will change before it matters.
     *
     * @param coming the item's record, as far as it is known
     * @param start what the log's first slice yields
     */
    static @Nullable Foresight of(EngagementFile engagement, Snapshot snapshot, Evidence coming, Reading start) {
        if (snapshot.all(Case.class).isEmpty() || snapshot.revisions().isEmpty()) {
            return null;
        }
        Evidence item = Records.with(
                Records.with(coming, Evidence::sha256, UNKNOWN_DIGEST), Evidence::records, start.records());
        Snapshot after = snapshot.after(List.of(new Edit.Add(item)));
        Foresight foresight = new Foresight();
        try {
            EvidenceLookup trial = foresight.new Trial(new StoredEvidence(engagement, after, true), start);
            Judge.assess(after, item.revision(), trial, LocalDate.now(ZoneOffset.UTC));
        } catch (BadInput _) {
            // Other evidence is at fault, which the real assessment will say.
            return null;
        }
        return foresight.answers.isEmpty() ? null : foresight;
    }

    @Override
    public Look at(Slice slice) {
        Stream<Look> searched = searches.values().stream().map(search -> {
            LooseSearch.Part part = search.look(slice);
            return new Look(_ -> {}, () -> search.add(part));
        });
        return Stream.concat(answers.values().stream().map(Answering::atSlice), searched)
                .reduce((first, second) -> new Look(first.events().andThen(second.events()), () -> {
                    first.keep().run();
                    second.keep().run();
                }))
                .orElseThrow();
    }

    void keep(AnswerCache cache, Evidence item, ReadOptions options) {
        searches.forEach((texts, search) ->
                cache.put(item, StoredEvidence.findKey(texts, List.of()), new StoredEvidence.Hits(search.hits())));
        answers.values()
                .forEach(answering ->
                        cache.put(item, AnswerCache.answerKey(item, options, answering.question), answering.answer()));
    }

    private static final class Answering<C, A> {
        private final EventQuestion<A> question;
        private final Collector<Event, C, A> collector;
        private C gathered;

        Answering(EventQuestion<A> question, Collector<Event, C, A> collector) {
            this.question = question;
            this.collector = collector;
            this.gathered = collector.supplier().get();
        }

        Look atSlice() {
            C part = collector.supplier().get();
            BiConsumer<C, Event> add = collector.accumulator();
            return new Look(
                    event -> add.accept(part, event),
                    () -> gathered = collector.combiner().apply(gathered, part));
        }

        A answer() {
            return collector.finisher().apply(gathered);
        }
    }

    /** Notes what is asked of the coming log, and answers as an empty log would. */
    private final class Trial implements EvidenceLookup {
        private final EvidenceLookup stored;
        private final Reading start;

        Trial(EvidenceLookup stored, Reading start) {
            this.stored = stored;
            this.start = start;
        }

        @Override
        public Reading reading(Evidence item) {
            return isComing(item) ? start : stored.reading(item);
        }

        @Override
        public <A> A ask(Evidence item, EventQuestion<A> question) {
            if (isComing(item) && question.spans().isEmpty()) {
                answers.putIfAbsent(
                        question.getClass() + Json.compact(question), new Answering<>(question, question.collector()));
            }
            return isComing(item) || item.size() > WORTH_READING
                    ? Stream.<Event>empty().collect(question.collector())
                    : stored.ask(item, question);
        }

        @Override
        public List<TextHit> find(Evidence item, List<String> texts, List<Place> within) {
            if (isComing(item) && !texts.isEmpty() && within.isEmpty()) {
                searches.computeIfAbsent(texts, _ -> new LooseSearch(texts, within));
            }
            return List.of();
        }

        @Override
        public String excerpt(Evidence item, Place place) {
            return "";
        }

        private static boolean isComing(Evidence item) {
            return item.sha256().equals(UNKNOWN_DIGEST);
        }
    }
}
