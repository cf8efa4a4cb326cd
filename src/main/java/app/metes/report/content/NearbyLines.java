package app.metes.report.content;

import app.metes.model.assessment.HandOver;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The lines just before and after a cited passage, without which a line such as {@code spec:} says nothing. */
public record NearbyLines(List<String> before, List<String> after) {
    public static final NearbyLines NONE = new NearbyLines(List.of(), List.of());

    /** Each line under its number, with a pointer at those that are cited. */
    String around(HandOver.Excerpt cited) {
        if (equals(NONE)) {
            return cited.text().stripTrailing().stripIndent();
        }
        List<String> lines = Stream.of(before, List.of(cited.text()), after)
                .flatMap(List::stream)
                .collect(Collectors.joining("\n"))
                // A lone carriage return starts no line of the file.
                .replace('\r', ' ')
                .stripTrailing()
                .stripIndent()
                .lines()
                .toList();
        long first = cited.line() - before.size();
        String form = "%s %" + String.valueOf(first + lines.size() - 1).length() + "d  %s";
        return LongStream.range(first, first + lines.size())
                .mapToObj(number -> String.format(
                        Locale.ROOT,
                        form,
                        number >= cited.line() && number <= Math.max(cited.line(), cited.endLine()) ? ">" : " ",
                        number,
                        lines.get((int) (number - first))))
                .collect(Collectors.joining("\n"));
    }
}
