package app.metes.harden;

import app.metes.formats.config.docker.Word;
import app.metes.secret.Masking;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One word of a command that is to be run. It stays text, whatever it holds.
 *
 * @param expands whether the owner's own script had a shell fill it in. Only a plain variable, the folder and the user's ids are filled in again.
 */
record ShellWord(String text, boolean expands) {
    private static final Pattern FILLED_IN = Pattern.compile(
            "^~(?=[/:]|$)|(?<!\\\\)\\$(?:\\w++|@|\\{\\w++(?::?[-?][\\w./:-]*+)?}|\\((?:pwd|id -[ug])\\))");
    private static final Pattern PLAIN = Pattern.compile("[\\w%+=:,./@-]+");

    private static final int WORDS_OF_CONTEXT = 24;

    static ShellWord literal(String text) {
        return new ShellWord(text, false);
    }

    static ShellWord of(Word word) {
        return new ShellWord(word.text(), word.expands());
    }

    /** The words that lead up to this one. A program and its options can make it a secret. */
    static String before(List<String> words, int at) {
        return String.join(" ", words.subList(Math.max(0, at - WORDS_OF_CONTEXT), at));
    }

    ShellWord with(String changed) {
        return new ShellWord(changed, expands);
    }

    /** Whether a shell filled in more of it than is filled in again, such as the output of a command. */
    boolean losesMeaning() {
        return expands && FILLED_IN.matcher(text).replaceAll("").matches("(?s).*[$`].*");
    }

    List<String> variables() {
        return FILLED_IN
                .matcher(expands ? text : "")
                .results()
                .map(MatchResult::group)
                .filter(one -> one.matches("\\$\\{?(?!PWD\\b|HOME\\b)[A-Za-z_].*"))
                .toList();
    }

    /** @param secret gives the name of a variable for each secret that is masked in it */
    String written(Supplier<String> secret) {
        return Stream.of(text.splitWithDelimiters(Pattern.quote(Masking.MASK), -1))
                .filter(part -> !part.isEmpty() || text.isEmpty())
                .map(part -> part.equals(Masking.MASK) ? "\"${" + secret.get() + "}\"" : filledIn(part))
                .collect(Collectors.joining());
    }

    private String filledIn(String part) {
        String[] pieces = expands ? FILLED_IN.splitWithDelimiters(part, -1) : new String[] {part};
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < pieces.length; i++) {
            if (i % 2 == 1) {
                word.append(pieces[i].equals("~") ? "~" : '"' + pieces[i] + '"');
            } else if (!pieces[i].isEmpty() || pieces.length == 1) {
                word.append(
                        PLAIN.matcher(pieces[i]).matches() ? pieces[i] : "'" + pieces[i].replace("'", "'\\''") + "'");
            }
        }
        return word.toString();
    }
}
