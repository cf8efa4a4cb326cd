package app.metes.cli;

import app.metes.model.BadInput;
import java.time.DateTimeException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a file, for the commands that do. */
final class ReadingOptions {
    @Option(
            names = "--format",
            paramLabel = "NAME",
            description = "The format, where it should not be detected. 'attachment' keeps a file unread.")
    @Nullable
    String format;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "The zone of times that carry none, such as UTC, Europe/London or +02:00.")
    @Nullable
    String zone;

    @Option(
            names = "--date",
            paramLabel = "YYYY-MM-DD",
            description = "The day on which a log starts, for times that carry no year or no date.")
    private @Nullable String date;

    @Nullable
    LocalDate date() {
        try {
            return date == null ? null : LocalDate.parse(date);
        } catch (DateTimeException e) {
            throw new BadInput("--date " + date + " is not a date. Write it as 2026-03-10.", e);
        }
    }
}
