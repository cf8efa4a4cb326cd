package app.metes.manual;

import static app.metes.manual.Manual.code;
import static app.metes.manual.Manual.table;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.ConfigurationFormats;
import app.metes.formats.Formats;
import app.metes.formats.log.LogFormat;
import app.metes.formats.log.transcript.TranscriptFormat;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The formats, from their descriptors. */
final class FormatTables {
    enum Family {
        RUNTIMES,
        EGRESS,
        AGENTS,
        INSIDE,
        ATTEMPTS,
        LOGS,
        TRANSCRIPTS,
        SCANS
    }

    private FormatTables() {}

    static String of(Family family) {
        return table(
                List.of("Name", "Produced by", "What is taken from it"),
                sorted(Formats.ALL.stream().filter(format -> familyOf(format) == family))
                        .map(format -> List.of(
                                code(format.name()),
                                stated(format, format.producedBy()),
                                stated(format, format.gives()))));
    }

    static String declaredReaders() {
        return table(
                List.of("Format", "Checked against"),
                sorted(ConfigurationFormats.ALL.stream())
                        .filter(format -> !format.proven())
                        .map(format -> List.of(code(format.name()), stated(format, format.checkedAgainst()))));
    }

    private static Stream<FormatDescriptor> sorted(Stream<? extends Format> formats) {
        return formats.map(Format::descriptor).sorted(Comparator.comparing(FormatDescriptor::name));
    }

    private static String stated(FormatDescriptor format, String text) {
        assertThat(text)
                .as("what the descriptor of %s says for the manual", format.name())
                .isNotBlank();
        return text;
    }

    private static Family familyOf(Format format) {
        if (format instanceof LogFormat) {
            return TranscriptFormat.ALL.stream().map(Format::name).anyMatch(format.name()::equals)
                    ? Family.TRANSCRIPTS
                    : Family.LOGS;
        }
        String place = format.getClass().getPackageName();
        return switch (place.substring(place.lastIndexOf('.') + 1)) {
            case "egress" -> Family.EGRESS;
            case "agent" -> Family.AGENTS;
            case "inside" -> Family.INSIDE;
            case "attempt", "kit" -> Family.ATTEMPTS;
            default -> ConfigurationFormats.ALL.contains(format) ? Family.RUNTIMES : Family.SCANS;
        };
    }
}
