package app.metes.text;

import app.metes.model.PosixPaths;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What can be picked out of a message or a command, without knowing its form. */
public final class FreeText {
    private static final Pattern PATH = Pattern.compile("(?<![\\w/:.])/[\\w.@+/-]++");
    private static final Pattern ADDRESS = Pattern.compile("(?<![\\w.])\\d{1,3}(?:\\.\\d{1,3}){3}(?![\\w]|\\.\\d)");

    private FreeText() {}

    /** The absolute ones, without the full stop of a sentence. */
    public static List<String> paths(String text) {
        return PATH.matcher(text)
                .results()
                .map(found -> PosixPaths.normalise(found.group().replaceFirst("(?<=\\w)\\.$", "")))
                .toList();
    }

    public static List<String> addresses(String text) {
        return ADDRESS.matcher(text).results().map(MatchResult::group).toList();
    }

    /** In lower case. A name such as {@code readFile} is two. */
    public static Set<String> words(String text) {
        return new HashSet<>(Arrays.asList(text.replaceAll("(?<=[a-z])(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT)
                .split("[^a-z]+")));
    }
}
