package app.metes.formats.config.command;

import app.metes.formats.config.docker.Word;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What the words before a program say of how it is started.
 *
 * @param user empty where they do not show who starts it
 * @param limits whether they may limit its memory or processes
 */
record Launcher(String user, boolean limits) {
    private static final Pattern USER = Pattern.compile(
            "\\b(?:(?:sudo|doas|runuser)(?: -[^u ]\\S*+)*+ (?:-u ?|--user[= ])|setpriv(?: --(?!reuid)\\S++)*+ --reuid[= ])(\\S++)|\\b(sudo|doas)\\b");

    static Launcher before(List<Word> command, List<Word> whole) {
        String words = whole.subList(0, whole.size() - command.size()).stream()
                .map(Word::text)
                .collect(Collectors.joining(" "));
        String user = USER.matcher(words)
                .results()
                .map(found -> found.group(2) == null ? found.group(1) : "0")
                .reduce("", (_, last) -> last);
        return new Launcher(
                user.matches("#?[\\w.-]+") ? user.replace("#", "") : "",
                words.contains("prlimit") || words.contains("systemd-run"));
    }

    boolean isRoot() {
        return user.matches("0+|root");
    }

    boolean isOrdinaryUser() {
        return !user.isEmpty() && !isRoot();
    }
}
