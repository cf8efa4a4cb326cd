package app.metes.formats.spi;

import java.util.Collection;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A format's row: what it is called, and how its files are known. Each {@code by…} adds a mark, and one mark is enough.
 * A test of a sample must be cheap and must not throw. It should hold for a truncated file too, so that the damage gets reported.
 *
 * @param name as given to {@code --format} and stored with evidence, so it never changes
 * @param title for people, such as "Linux audit log"
 * @param producedBy the command or the file that it comes from, as the manual lists it
 * @param gives what is taken from it, in sentences
 * @param proven whether the lab runs the tool, and gives its files to this reader
 * @param checkedAgainst the tool and version whose source or manual the reader follows, such as "systemd 252"
 * @param required what a file must meet before any mark counts
 * @param marks what tells its files from all others
 * @param promptMarks what shows it in a command typed at a prompt, which yields to any output that can be read
 * @param hints too little to detect it by, but enough to try a file that {@code --format} says is in it
 */
public record FormatDescriptor(
        String name,
        String title,
        String producedBy,
        String gives,
        boolean proven,
        @Nullable String checkedAgainst,
        Predicate<Sample> required,
        Predicate<Sample> marks,
        Predicate<Sample> promptMarks,
        Predicate<Sample> hints) {

    public static FormatDescriptor of(String name, String title) {
        return new FormatDescriptor(name, title, "", "", false, null, _ -> true, _ -> false, _ -> false, _ -> false);
    }

    /** For a format that is detected only in JSON. */
    public static FormatDescriptor json(String name, String title) {
        return of(name, title).onlyIf(Sample::isJson);
    }

    public FormatDescriptor about(String producedBy, String gives) {
        return new FormatDescriptor(
                name, title, producedBy, gives, proven, checkedAgainst, required, marks, promptMarks, hints);
    }

    public FormatDescriptor provenInLab() {
        return new FormatDescriptor(
                name, title, producedBy, gives, true, checkedAgainst, required, marks, promptMarks, hints);
    }

    /** For a reader of configuration that the lab does not prove. A door that it closes names this version. */
    public FormatDescriptor checkedAgainst(String toolAndVersion) {
        return new FormatDescriptor(
                name, title, producedBy, gives, proven, toolAndVersion, required, marks, promptMarks, hints);
    }

    public FormatDescriptor onlyIf(Predicate<Sample> condition) {
        return new FormatDescriptor(
                name,
                title,
                producedBy,
                gives,
                proven,
                checkedAgainst,
                required.and(condition),
                marks,
                promptMarks,
                hints);
    }

    public FormatDescriptor by(Predicate<Sample> mark) {
        return new FormatDescriptor(
                name, title, producedBy, gives, proven, checkedAgainst, required, marks.or(mark), promptMarks, hints);
    }

    /** A path of keys, as {@link Sample#has} takes it. */
    public FormatDescriptor byPath(String... path) {
        return by(sample -> sample.has(path));
    }

    public FormatDescriptor byAnyKey(Collection<String> topLevelKeys) {
        return by(sample -> topLevelKeys.stream().anyMatch(sample::has));
    }

    public FormatDescriptor byAllKeys(String... topLevelKeys) {
        return by(sample -> Stream.of(topLevelKeys).allMatch(sample::has));
    }

    public FormatDescriptor byLine(Pattern line) {
        return by(sample -> sample.anyLine(line));
    }

    public FormatDescriptor atPrompt(Predicate<Sample> mark) {
        return new FormatDescriptor(
                name, title, producedBy, gives, proven, checkedAgainst, required, marks, promptMarks.or(mark), hints);
    }

    public FormatDescriptor whenNamed(Predicate<Sample> hint) {
        return new FormatDescriptor(
                name, title, producedBy, gives, proven, checkedAgainst, required, marks, promptMarks, hints.or(hint));
    }
}
