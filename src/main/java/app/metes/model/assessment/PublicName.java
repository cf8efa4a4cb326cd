package app.metes.model.assessment;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Whether a typed name may go to strangers: a few plain words, in which no path, address or host can stand. */
public final class PublicName {
    private static final int LONGEST = 60;
    private static final String RULE = "It may have up to " + LONGEST
            + " letters, digits, spaces and ordinary punctuation, and no path, address or host's name.";

    private static final Pattern PLAIN = Pattern.compile("(?:[\\p{L}\\p{M}\\p{N} ,'’&()+-]|\\.(?![\\p{L}\\p{N}]))*+");

    private PublicName() {}

    /** Why it may not, as a sentence. */
    public static Optional<String> objection(String name, List<String> hosts) {
        if (name.length() > LONGEST || !PLAIN.matcher(name).matches()) {
            return Optional.of(RULE);
        }
        List<String> words = List.of(name.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}-]+"));
        return hosts.stream()
                .map(host -> host.toLowerCase(Locale.ROOT).replaceFirst("\\..*", ""))
                .filter(words::contains)
                .findFirst()
                .map(host -> "It names the host " + host + ".");
    }
}
