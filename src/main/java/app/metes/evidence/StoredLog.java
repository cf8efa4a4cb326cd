package app.metes.evidence;

import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.LogPart;
import app.metes.formats.log.LogTally;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.stream.OrderedWork;
import app.metes.formats.stream.Scan;
import app.metes.formats.stream.Slicer;
import app.metes.model.fact.Event;
import app.metes.model.fact.Span;
import app.metes.model.record.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collector;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Parses a stored log again, since its events are never kept. */
public record StoredLog(StoredFile file, Evidence item, LogFormat format, ReadOptions options, Scan scan) {
    /** @param spans the log's own times that matter; empty for all of it */
    <C, A> A collect(List<Span> spans, Collector<Event, C, A> collector) {
        List<C> parts = new ArrayList<>(List.of(collector.supplier().get()));
        try (OrderedWork<C> work =
                new OrderedWork<>(part -> parts.set(0, collector.combiner().apply(parts.getFirst(), part)))) {
            for (Consumer<Consumer<Event>> part : parts(spans)) {
                work.submit(Slicer.SLICE_BYTES, () -> {
                    C gathered = collector.supplier().get();
                    BiConsumer<C, Event> add = collector.accumulator();
                    part.accept(event -> add.accept(gathered, event));
                    return gathered;
                });
            }
            work.finish();
        }
        return collector.finisher().apply(parts.getFirst());
    }

    /** In the order of the file. With no span, events without a time are included. */
    public List<Event> first(@Nullable Span span, int limit) {
        List<Event> events = new ArrayList<>();
        for (Consumer<Consumer<Event>> part : parts(span == null ? List.of() : List.of(span))) {
            if (events.size() >= limit) {
                break;
            }
            part.accept(event -> {
                Span time = event.time();
                if (events.size() < limit && (span == null || (time != null && time.overlaps(span)))) {
                    events.add(event);
                }
            });
        }
        return events;
    }

    private List<Consumer<Consumer<Event>>> parts(List<Span> spans) {
        Span covered = scan.reading().span();
        if (!spans.isEmpty() && (covered == null || spans.stream().noneMatch(covered::overlaps))) {
            return List.of();
        }
        if (!scan.streamed()) {
            Document document = file.document(options);
            LogPart whole = LogPart.whole(item.name(), document.transcript());
            return List.of(events -> format.open(document.sample(), options).parse(whole, new LogTally(events)));
        }
        LogParser parser = format.open(
                Document.ofDecoded(item.name(), file.slice(0).text()).sample(), options);
        IntStream near = spans.isEmpty()
                ? IntStream.range(0, file.sliceCount())
                : scan.times().stream()
                        .filter(time -> spans.stream().anyMatch(time.span()::overlaps))
                        .mapToInt(Scan.SliceTime::slice);
        return near.<Consumer<Consumer<Event>>>mapToObj(
                        index -> events -> parser.parse(file.part(index), new LogTally(events)))
                .toList();
    }
}
