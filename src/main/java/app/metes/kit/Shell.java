package app.metes.kit;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes shell commands in which every value stays text. */
final class Shell {
    private Shell() {}

    static String call(String function, String... arguments) {
        return function
                + Arrays.stream(arguments)
                        .map(argument -> " " + quote(argument))
                        .collect(Collectors.joining());
    }

    /** Quoted only where it has to be, for a command that a person reads. */
    static String word(String text) {
        return text.matches("[\\w/][\\w./:@-]*") ? text : quote(text);
    }

    static String quote(String text) {
        return "'" + oneLine(text).replace("'", "'\\''") + "'";
    }

    /** So that what a reviewer sees of a script is what the shell reads. */
    static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
    }
}
