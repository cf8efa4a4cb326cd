package app.metes.workbench.evidence;

import app.metes.formats.Formats;
import app.metes.formats.archive.Member;
import app.metes.formats.archive.MemberVisitor;
import app.metes.formats.archive.Unpacker;
import app.metes.formats.log.LogFormat;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.stream.FileScanner;
import app.metes.formats.stream.Slice;
import app.metes.formats.stream.Slicer;
import app.metes.model.BadInput;
import app.metes.model.Records;
import app.metes.model.fact.Event;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Resource;
import app.metes.model.fact.State;
import app.metes.model.fact.Warning;
import app.metes.model.record.Evidence;
import app.metes.secret.Masking;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows what one file would yield, with no engagement. Secrets are masked. */
public final class InspectFile {
    private static final int SAMPLE_EVENTS = 10;

    /**
     * @param gives what is taken from files of its format
     * @param reading with no secret left in it
     * @param events the first few, of a log
     */
    public record Inspected(String name, String title, String gives, Reading reading, List<Event> events) {}

    /** @throws BadInput where it is not exactly one readable file, compressed or not */
    public Inspected run(Path path, @Nullable String format, @Nullable String zone, @Nullable LocalDate date) {
        ReadOptions options = ReadOptions.of(zone, date, null);
        String wanted = Formats.wanted(format, options);
        List<Inspected> found = new ArrayList<>();
        List<BadInput> refusals = new ArrayList<>();
        MemberVisitor visitor = new MemberVisitor() {
            @Override
            public void file(Member member, InputStream bytes) {
                if (!found.isEmpty()) {
                    throw new BadInput(path + " holds several files. Inspect one at a time, or import them all.");
                }
                found.add(inspect(member, bytes, wanted, options));
            }

            @Override
            public void refused(Member member, BadInput fault) {
                refusals.add(fault);
            }
        };
        new Unpacker(visitor, !Evidence.ATTACHMENT.equals(wanted), _ -> {}).walk(path, _ -> false);
        if (!refusals.isEmpty() || found.isEmpty()) {
            throw refusals.isEmpty() ? new BadInput(path + ": there are no files in it.") : refusals.getFirst();
        }
        return found.getFirst();
    }

    private static Inspected inspect(Member member, InputStream bytes, @Nullable String wanted, ReadOptions options) {
        String name = member.describe();
        AtomicReference<Slice> first = new AtomicReference<>();
        Reading reading = new FileScanner(name, wanted, options, slice -> {
                    if (slice.index() == 0) {
                        first.set(slice);
                    }
                })
                .scan(new Slicer(name, bytes))
                .reading();
        Format format = Formats.named(reading.format()).orElse(null);
        List<Event> events = new ArrayList<>();
        if (format instanceof LogFormat log) {
            events = log.firstEvents(
                    Document.ofDecoded(name, Objects.requireNonNull(first.get()).text())
                            .with(options),
                    SAMPLE_EVENTS);
        }
        Reading shown = Records.with(
                Records.with(reading, Reading::secrets, List.of()),
                Reading::observations,
                reading.observations().stream().map(InspectFile::alone).toList());
        if (!reading.setAside().isEmpty()) {
            Warning tooMany = new Warning(
                    Place.WHOLE_FILE,
                    "It has too many pods to read them all. Import it into an engagement, and pick the workloads to assess.");
            shown = Records.with(
                    shown,
                    Reading::warnings,
                    Stream.concat(Stream.of(tooMany), shown.warnings().stream()).toList());
        }
        return Masking.of(reading)
                .maskAll(new Inspected(
                        name,
                        format == null ? "in no known format" : format.title(),
                        format == null
                                ? "Nothing. It can be searched and cited."
                                : format.descriptor().gives(),
                        shown,
                        events.stream().map(InspectFile::guarded).toList()));
    }

    /** A tool's arguments and a URL's query may hold secrets that no configuration has made known. */
    private static Event guarded(Event event) {
        List<Resource> resources = event.resources().stream()
                .map(named -> named.type() == Resource.Type.URL
                        ? new Resource(named.type(), named.name().split("\\?", -1)[0])
                        : named)
                .toList();
        return Records.with(Records.with(event, Event::intent, null), Event::resources, resources);
    }

    /** One file never shows that the cluster enforces a NetworkPolicy. */
    private static Observation alone(Observation seen) {
        return seen.state() == State.CLOSED && seen.basis() == Observation.Basis.NETWORK_POLICY
                ? Records.with(seen, Observation::state, State.UNKNOWN)
                : seen;
    }
}
