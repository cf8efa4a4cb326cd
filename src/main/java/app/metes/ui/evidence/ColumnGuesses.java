package app.metes.ui.evidence;

import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.LogMapping;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A first mapping for a log, from the names that its columns usually have. The user checks it against the preview. */
final class ColumnGuesses {
    private ColumnGuesses() {}

    private record Guess(Field<LogMapping, String> field, String names) {}

    private static final List<Guess> GUESSES = List.of(
            new Guess(LogMapping::time, "time|timestamp|ts|at|date|datetime|when"),
            new Guess(LogMapping::resource, "resource|path|file|target|url|destination|dest|dst|host|tool"),
            new Guess(LogMapping::port, "port|dport|dstport|destport"),
            new Guess(LogMapping::operation, "operation|op|verb|method|syscall"),
            new Guess(LogMapping::result, "result|outcome|verdict|decision|status|action"),
            new Guess(LogMapping::errno, "errno|error"),
            new Guess(LogMapping::uid, "uid|userid"),
            new Guess(LogMapping::container, "container|containerid"),
            new Guess(LogMapping::pod, "pod|podname"),
            new Guess(LogMapping::address, "src|source|srcip|sourceip|client|clientip"));

    static LogMapping from(Key key, String title, List<String> columns) {
        LogMapping mapping = Records.with(Records.blank(LogMapping.class, key), LogMapping::title, title);
        for (Guess guess : GUESSES) {
            mapping = guess.field()
                    .set(
                            mapping,
                            Stream.of(guess.names().split("\\|"))
                                    .flatMap(name -> columns.stream()
                                            .filter(column -> plain(column).equals(name)))
                                    .findFirst()
                                    .orElse(null));
        }
        return mapping;
    }

    private static String plain(String column) {
        return column.substring(column.lastIndexOf('.') + 1)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z]", "");
    }
}
