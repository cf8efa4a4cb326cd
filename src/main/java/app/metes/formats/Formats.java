package app.metes.formats;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.formats.spi.Sample;
import app.metes.model.BadInput;
import app.metes.model.Remedy;
import app.metes.model.fact.Reading;
import app.metes.model.record.Evidence;
import app.metes.model.record.LogMapping;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every format, and the choice of one for a file. */
public final class Formats {
    /** Rises whenever a reader would yield something else for the same bytes, which drops cached readings. */
    public static final int READERS_VERSION = 3;

    /** In the order in which they are asked. JSON logs quote configuration, and other tools' output quotes text logs. */
    public static final List<Format> ALL = Stream.<List<? extends Format>>of(
                    LogFormats.JSON, ConfigurationFormats.ALL, SurveyFormats.ALL, LogFormats.TEXT)
            .<Format>flatMap(List::stream)
            .toList();

    /** Docker prints an empty list for a container that it cannot find. */
    private static final Pattern NOTHING = Pattern.compile("\\s*+(?:\\[\\s*+]\\s*+)?");

    private Formats() {}

    /** Every format's name, sorted. */
    public static List<String> names() {
        return Stream.concat(ALL.stream().map(Format::name), Stream.of(Evidence.ATTACHMENT))
                .sorted()
                .toList();
    }

    /** Empty for {@code attachment}. */
    public static Optional<Format> named(String name) {
        String wanted = name.strip().toLowerCase(Locale.ROOT);
        if (!names().contains(wanted)) {
            throw new BadInput(
                    "There is no format called \"" + name + "\". The formats are: " + String.join(", ", names()) + ".");
        }
        return ALL.stream().filter(format -> format.name().equals(wanted)).findFirst();
    }

    /** The format that a request asks for, in its one spelling; null where it is to be detected. */
    public static @Nullable String wanted(@Nullable String name, ReadOptions options) {
        String wanted = name == null ? null : named(name).map(Format::name).orElse(Evidence.ATTACHMENT);
        if (options.mapping() != null && wanted != null && !wanted.equals(LogMapping.FORMAT)) {
            throw new BadInput("A mapping is for a log in no known format.", Remedy.FORMAT_OR_MAPPING);
        }
        return options.mapping() == null ? wanted : LogMapping.FORMAT;
    }

    public static Optional<Format> detect(Sample sample) {
        return ALL.stream()
                .filter(format -> format.recognises(sample))
                .findFirst()
                .or(() -> ALL.stream()
                        .filter(format -> format.recognisesPrompt(sample))
                        .findFirst())
                .filter(format -> !(format instanceof ConfigurationFormat)
                        || OtherPlatforms.of(sample).isEmpty());
    }

    /** Reads one file alone, in the format named or else the one detected. */
    public static Reading read(Document document, @Nullable String formatName) {
        return choose(document, formatName)
                .map(format -> read(format, document))
                .orElseGet(() -> attachment(document.sample()));
    }

    /** For a file that is not read, with advice where it could be, or where its tool can also write one that is. */
    public static Reading attachment(Sample sample) {
        ReadingBuilder reading = new ReadingBuilder(Evidence.ATTACHMENT);
        detect(sample)
                .map(NearMisses::keptUnread)
                .or(() -> NearMisses.advice(sample))
                .ifPresent(reading::warn);
        return reading.build();
    }

    public static Reading read(Format format, Document document) {
        ReadingBuilder reading = new ReadingBuilder(format.descriptor());
        format.read(document, reading);
        return reading.build();
    }

    /**
     * Empty for an attachment.
     *
     * @throws BadInput where the file is empty, is not in the format named, or is JSON too damaged to recognise
     */
    public static Optional<Format> choose(Document document, @Nullable String formatName) {
        if (NOTHING.matcher(document.transcript()).matches()) {
            throw empty(document.name());
        }
        Sample sample = document.sample();
        if (formatName != null) {
            Optional<Format> named = named(formatName);
            if (named.isPresent() && !named.get().accepts(sample)) {
                throw named.get().mismatch(document.name(), detect(sample).orElse(null));
            }
            return named;
        }
        Optional<Format> detected = detect(sample);
        if (detected.isEmpty() && sample.syntax() == Sample.Syntax.JSON) {
            JsonDamage.inFirstValue(sample).ifPresent(damage -> {
                throw document.fault(damage.place().line(), damage.text()).with(Remedy.KEEP_UNREAD);
            });
        }
        if (detected.isEmpty() && NearMisses.isOnlyABeginning(sample)) {
            throw document.fault("it begins as a known format does, and ends too soon. Collect it again.")
                    .with(Remedy.KEEP_UNREAD);
        }
        return detected;
    }

    public static BadInput empty(String file) {
        return new BadInput(file + ": the file is empty. Check that the command that made it succeeded.");
    }
}
