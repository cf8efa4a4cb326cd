package app.metes.formats.stream;

import app.metes.formats.Configurations;
import app.metes.formats.Formats;
import app.metes.formats.LogFormats;
import app.metes.formats.archive.Packing;
import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.LogPart;
import app.metes.formats.log.LogTally;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.formats.spi.Sample;
import app.metes.model.BadInput;
import app.metes.model.Remedy;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Span;
import app.metes.model.record.Evidence;
import app.metes.text.Decoding;
import app.metes.text.Limits;
import app.metes.text.TextEncoding;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one pass over a file: chooses its format, then streams a log, gathers a document, or lets an attachment by. */
public final class FileScanner {
    /** A shorter log is parsed again in less time than an onlooker takes to prepare. */
    private static final int LONG_LOG_SLICES = 16;

    private final String file;
    private final @Nullable String formatName;
    private final ReadOptions options;
    private final Consumer<Slice> keep;

    private Function<Reading, @Nullable Onlooker> onlookers = _ -> null;

    private record Parsed(int slice, LogTally tally, Onlooker.@Nullable Look look) {}

    /** @param keep is given every slice, on any thread */
    public FileScanner(String file, @Nullable String formatName, ReadOptions options, Consumer<Slice> keep) {
        this.file = file;
        this.formatName = formatName;
        this.options = options;
        this.keep = keep;
    }

    /** @param forLongLog is given the reading of the log's first slice, if the log is long */
    public FileScanner watchedBy(Function<Reading, @Nullable Onlooker> forLongLog) {
        onlookers = forLongLog;
        return this;
    }

    /** @throws BadInput where the file is empty, damaged, past a limit, or not in the format named */
    public Scan scan(Iterator<Slice> slices) {
        if (!slices.hasNext()) {
            throw Formats.empty(file);
        }
        Slice first = slices.next();
        Format named = formatName == null ? null : Formats.named(formatName).orElse(null);
        if (first.encoding().binary() && named != null) {
            throw named.mismatch(file, null);
        }
        List<Slice> held = new ArrayList<>(List.of(first));
        if (first.encoding().binary() || (formatName != null && named == null)) {
            return attachment(held, slices);
        }
        Format likely = null;
        if (slices.hasNext()) {
            Sample start = Document.ofDecoded(file, first.text()).sample();
            likely = named != null ? named : Formats.detect(start).orElse(null);
            if (likely != null && Configurations.isReadInPieces(likely.name()) && likely.accepts(start)) {
                while (slices.hasNext() && held.getLast().offset() < SliceTexts.FROM_BYTES) {
                    held.add(slices.next());
                }
                if (slices.hasNext()) {
                    return readInPieces(likely, held, slices);
                }
            }
            if (likely instanceof LogFormat log && log.accepts(start)) {
                LogParser parser = log.open(start, options);
                if (!parser.needsWholeFile()) {
                    return stream(log, parser, onlooker(log, parser, held, slices), held, slices);
                }
            }
        }
        return gather(likely, held, slices);
    }

    private @Nullable Onlooker onlooker(LogFormat format, LogParser parser, List<Slice> held, Iterator<Slice> slices) {
        while (held.size() < LONG_LOG_SLICES && slices.hasNext()) {
            held.add(slices.next());
        }
        if (!slices.hasNext()) {
            return null;
        }
        LogTally tally = LogTally.withoutEvents();
        parser.parse(LogPart.whole(file, held.getFirst().text()), tally);
        ReadingBuilder start = new ReadingBuilder(format.descriptor());
        tally.count(start);
        return onlookers.apply(start.build());
    }

    private Scan gather(@Nullable Format likely, List<Slice> held, Iterator<Slice> slices) {
        while (slices.hasNext() && held.getLast().offset() + held.getLast().bytes().length <= Limits.DOCUMENT_BYTES) {
            held.add(slices.next());
        }
        if (held.getLast().offset() + held.getLast().bytes().length > Limits.DOCUMENT_BYTES) {
            return tooLargeToHold(likely, held, slices);
        }
        held.forEach(keep);
        try {
            return readWhole(held);
        } catch (OutOfMemoryError _) {
            // Near the limit, text beyond Latin-1 takes twice the room. All that was allocated is garbage by now.
            throw new BadInput(
                    file + ": there is not enough memory to read it whole. Collect a smaller part.",
                    Remedy.KEEP_UNREAD);
        }
    }

    private Scan readInPieces(Format format, List<Slice> held, Iterator<Slice> slices) {
        try (OrderedWork<Integer> work = new OrderedWork<>(_ -> {})) {
            Slice first = held.getFirst();
            Iterator<Slice> kept = Stream.generate(() -> Optional.ofNullable(take(held, slices)))
                    .takeWhile(Optional::isPresent)
                    .map(slice -> keepPiece(slice.orElseThrow(), work))
                    .iterator();
            Reading reading = Formats.read(
                    format, SliceTexts.document(file, first, () -> kept).with(options));
            work.finish();
            return Scan.of(reading);
        }
    }

    private Slice keepPiece(Slice slice, OrderedWork<Integer> work) {
        if (slice.offset() + slice.bytes().length > Limits.PIECEWISE_BYTES) {
            throw new BadInput(
                    file + ": it is larger than " + Limits.describe(Limits.PIECEWISE_BYTES)
                            + ", the limit for a cluster. Collect fewer namespaces.",
                    Remedy.KEEP_UNREAD);
        }
        work.submit(slice.bytes().length, () -> {
            keep.accept(slice);
            return slice.index();
        });
        return slice;
    }

    private Scan readWhole(List<Slice> held) {
        Slice first = held.getFirst();
        Document document = whole(file, held).with(options);
        Format format = Formats.choose(document, formatName).orElse(null);
        return Scan.of(format == null ? unread(file, first) : Formats.read(format, document));
    }

    /** Only a log may be this long, and its first record may lie far down. */
    private Scan tooLargeToHold(@Nullable Format likely, List<Slice> held, Iterator<Slice> slices) {
        for (int i = 1; i < held.size(); i++) {
            Slice slice = held.get(i);
            Sample sample = Document.ofDecoded(file, Decoding.text(slice.bytes(), slice.encoding()))
                    .sample();
            for (LogFormat log : LogFormats.TEXT) {
                if (likely == null ? log.recognises(sample) : likely == log && log.accepts(sample)) {
                    return stream(log, log.open(sample, options), null, held, slices);
                }
            }
        }
        if (likely != null) {
            throw new BadInput(
                    file + ": it is larger than " + Limits.describe(Limits.DOCUMENT_BYTES)
                            + ", the limit for the format " + likely.name()
                            + ". Collect a smaller part.",
                    Remedy.KEEP_UNREAD);
        }
        return attachment(held, slices);
    }

    /** Empties the list as it goes, so that the file is never held more than twice. */
    public static Document whole(String file, List<Slice> slices) {
        return Document.ofDecoded(file, decode(slices));
    }

    private static String decode(List<Slice> slices) {
        TextEncoding encoding = slices.getFirst().encoding();
        byte[] bytes = new byte
                [Math.toIntExact(slices.getLast().offset() + slices.getLast().bytes().length)];
        while (!slices.isEmpty()) {
            Slice slice = slices.removeLast();
            System.arraycopy(slice.bytes(), 0, bytes, (int) slice.offset(), slice.bytes().length);
        }
        return Decoding.text(bytes, encoding);
    }

    private Scan stream(
            LogFormat format, LogParser parser, @Nullable Onlooker onlooker, List<Slice> held, Iterator<Slice> slices) {
        LogTally total = LogTally.withoutEvents();
        List<Scan.SliceTime> times = new ArrayList<>();
        Consumer<Parsed> gather = parsed -> {
            total.add(parsed.tally());
            if (parsed.look() != null) {
                parsed.look().keep().run();
            }
            Span span = parsed.tally().span();
            if (span != null) {
                times.add(new Scan.SliceTime(parsed.slice(), span));
            }
        };
        try (OrderedWork<Parsed> work = new OrderedWork<>(gather)) {
            Slice above = null;
            for (Slice slice = take(held, slices); slice != null; ) {
                Slice below = take(held, slices);
                if (below != null && !slice.endsLine()) {
                    throw BadInput.at(
                                    file,
                                    slice.firstLine() + slice.lines(),
                                    "the line is longer than " + Limits.describe(Limits.LINE_BYTES)
                                            + ", the limit for a log. Remove that line.")
                            .with(Remedy.KEEP_UNREAD);
                }
                work.submit(slice.bytes().length, task(parser, onlooker, above, slice, below));
                above = slice;
                slice = below;
            }
            work.finish();
        }
        ReadingBuilder reading = new ReadingBuilder(format.descriptor());
        total.report(format, file, reading);
        return new Scan(reading.build(), true, times);
    }

    private Supplier<Parsed> task(
            LogParser parser, @Nullable Onlooker onlooker, @Nullable Slice above, Slice slice, @Nullable Slice below) {
        return () -> {
            keep.accept(slice);
            Onlooker.Look look = onlooker == null ? null : onlooker.at(slice);
            LogTally tally = look == null ? LogTally.withoutEvents() : new LogTally(look.events());
            parser.parse(
                    new LogPart(
                            file,
                            slice.firstLine(),
                            slice.text(),
                            () -> above == null ? "" : above.text(),
                            () -> below == null ? "" : below.text()),
                    tally);
            return new Parsed(slice.index(), tally, look);
        };
    }

    private Scan attachment(List<Slice> held, Iterator<Slice> slices) {
        Reading reading = unread(file, held.getFirst());
        try (OrderedWork<Integer> work = new OrderedWork<>(_ -> {})) {
            for (Slice next = take(held, slices); next != null; next = take(held, slices)) {
                Slice slice = next;
                work.submit(slice.bytes().length, () -> {
                    keep.accept(slice);
                    return slice.index();
                });
            }
            work.finish();
        }
        return Scan.of(reading);
    }

    /** The reading of an attachment, which is only advice on what to import in its place. */
    public static Reading unread(String file, Slice first) {
        if (!first.encoding().binary() && Packing.of("", first.bytes()) != Packing.UNSUPPORTED) {
            return Formats.attachment(Document.ofDecoded(file, first.text()).sample());
        }
        ReadingBuilder reading = new ReadingBuilder(Evidence.ATTACHMENT);
        String start = new String(first.bytes(), 0, Math.min(8, first.bytes().length), StandardCharsets.ISO_8859_1);
        if (Packing.of("", first.bytes()) == Packing.UNSUPPORTED) {
            reading.warn(Place.WHOLE_FILE, "This kind of archive is not opened. Unpack it and import its files.");
        } else if (start.equals("LPKSHHRH")) {
            reading.warn(
                    Place.WHOLE_FILE,
                    "A journal file is not read. Import the output of journalctl --file FILE -o json too.");
        }
        return reading.build();
    }

    private static @Nullable Slice take(List<Slice> held, Iterator<Slice> slices) {
        return !held.isEmpty() ? held.removeFirst() : slices.hasNext() ? slices.next() : null;
    }
}
