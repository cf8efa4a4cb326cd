package app.metes.secret;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** Text that looks like a key, although nothing says that it is one. A person must decide. */
public final class Suspects {
    private static final int SHORTEST = 20;
    private static final int LONGEST = 200;

    /** Digests, UUIDs, and the ids that agents give their messages and calls. */
    private static final Pattern ID =
            Pattern.compile("[0-9a-fA-F-]++|(?:toolu|srvtoolu|msg|req|call|resp|chatcmpl|fc|rs|MK)[_-].*+");

    private static final Pattern KEY_IN_HEX = Pattern.compile("(?i)\\bkey[\"'\\\\]*+ ?[:=] ?[\"'\\\\]*+$");

    private static final Pattern AFTER_AN_IDS_NAME =
            Pattern.compile("(?:(?i:id|name|digest|hash|sha\\d*+|signature)[\"'\\\\]*+ ?[:=] ?[\"'\\\\]*+|\\w\\.)$");
    private static final Pattern WORD = Pattern.compile("[A-Z][a-z]{3,}+");

    private Suspects() {}

    public record Suspect(String value, int at) {}

    /** @param hidden what is masked already */
    public static List<Suspect> in(String text, BitSet hidden, int most) {
        List<Suspect> found = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= text.length() && found.size() < most; at++) {
            if (at < text.length() && isKeyPart(text.charAt(at))) {
                continue;
            }
            start += start > 0 && text.charAt(start - 1) == '\\' ? 1 : 0;
            if (at - start >= SHORTEST
                    && at - start <= LONGEST
                    && hidden.get(start, at).isEmpty()
                    && looksLikeKey(text, start, at)) {
                found.add(new Suspect(text.substring(start, at), start));
            }
            start = at + 1;
        }
        return found;
    }

    private static boolean looksLikeKey(String text, int start, int end) {
        String value = text.substring(start, end);
        if (ID.matcher(value).matches()) {
            return value.length() >= 32
                    && KEY_IN_HEX
                            .matcher(text)
                            .region(Math.max(0, start - 16), start)
                            .find();
        }
        return value.chars().anyMatch(Character::isDigit)
                && !value.startsWith("/")
                && Ordinary.isRandom(value)
                && WORD.matcher(value).replaceAll("").length() * 2 > value.length()
                && !AFTER_AN_IDS_NAME
                        .matcher(text)
                        .region(Math.max(0, start - 16), start)
                        .find()
                && Arrays.stream(value.split("[/_-]", -1))
                        .anyMatch(part ->
                                Ordinary.isRandom(part) && !ID.matcher(part).matches());
    }

    private static boolean isKeyPart(char letter) {
        return letter < 128 && (Character.isLetterOrDigit(letter) || "+/_-~".indexOf(letter) >= 0);
    }
}
