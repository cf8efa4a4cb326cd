package app.metes.secret;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the places in any text that say that they hold a secret: by a name, by a shape, or by the command around them. */
public final class SecretScan {
    /**
     * @param kind its name in the text, or what its shape is called
     * @param opening where a token's well-known opening starts, which is no secret; otherwise the same as the start
     * @param loose whether only a colon and a space lead to it, as they do in a sentence
     */
    public record Found(String kind, int start, int end, int opening, boolean loose) {
        public String in(String text) {
            return text.substring(start, end);
        }

        /** As it is written elsewhere: a token with its opening. */
        public String wholeIn(String text) {
            return text.substring(opening, end);
        }
    }

    private static final int DEEPEST = 5;
    private static final int LONGEST_NAME = 120;
    private static final int LONGEST_KEY = 16_000;
    private static final String QUOTES = "[\"'\\\\]*+";
    private static final Pattern NUMBER = Pattern.compile("\\d++");
    private static final Pattern GAP = Pattern.compile(SecretShapes.GAP);
    private static final Pattern SCHEME = Pattern.compile(
            "(?i)(?:Basic|Bearer|Token|Digest|Negotiate|NTLM|Api-?Key|SSWS|AWS4-HMAC-SHA256) ++(?=\\S)");
    private static final Pattern NAME_BEFORE = Pattern.compile(
            "(?i)\\b(?:name|key)" + QUOTES + " ?[:=] ?" + QUOTES + "([\\w.:-]{1,120}+)(?:\\\\+[nr]|[\\s,\"'\\\\])++$");
    private static final Pattern NAME_AFTER =
            Pattern.compile("(?i)[\\s,\"'\\\\]{1,80}+name" + QUOTES + " ?[:=] ?" + QUOTES + "([\\w.-]{1,120}+)");
    private static final Pattern SET_BY_COMMAND = Pattern.compile(
            "(?:\\b(?:config(?:ure)? set|ENV|setenv|--setenv)) ++(?:\\S*:)?([\\w.-]{1,120}+) ++(?![=:-])");
    private static final Pattern BASE64 =
            Pattern.compile("(?:[A-Za-z0-9+/]{4}){2,200}+(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?+");
    private static final Pattern ELEMENT = Pattern.compile("<([\\w.:-]{1,120}+)>([^<>\\n]{1,4000}+)</");
    private static final Pattern KEY_BODY = Pattern.compile("PRIVATE KEY(?: BLOCK)?-----((?:[^-]++|-(?!----)){1,64}+)");
    private static final Pattern LOOKS_LIKE_KEY = Pattern.compile("[A-Za-z0-9+/]{40}|" + Redaction.REDACTED);
    private static final Pattern KEY_LINE = Pattern.compile("\\\\++[nrt]|((?:[^\\s\\\\\"',]|\\\\++/)++)");

    private final String text;
    private final List<Found> found = new ArrayList<>();
    private final Map<String, SecretName> names = new HashMap<>();
    private final SecretObjects objects;

    private SecretScan(String text) {
        this.text = text;
        objects = new SecretObjects(text);
    }

    /** In the order of the text. One may lie within another. */
    public static List<Found> of(String text) {
        return of(text, 0);
    }

    private static List<Found> of(String text, int depth) {
        SecretScan scan = new SecretScan(text);
        int shapesFrom = 0;
        int namesFrom = 0;
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (at > 1 && isWithinWord(letter) && isWithinWord(text.charAt(at - 1)) && text.charAt(at - 2) != '\\') {
                continue;
            }
            Found shape = at < shapesFrom || !SecretShapes.mayOpenAt(text, at)
                    ? null
                    : SecretShapes.at(text, at).orElse(null);
            if (shape != null) {
                scan.found.add(shape);
                shapesFrom = shape.end();
            }
            if (at >= namesFrom && letter == '"') {
                at = scan.escaped(at, depth);
            } else if (at >= namesFrom) {
                namesFrom = scan.look(at);
            }
        }
        return scan.found;
    }

    /** What to look for elsewhere. */
    public static List<String> valuesIn(String text) {
        return of(text).stream()
                .flatMap(found -> {
                    String value = AuditHex.holds(text, found.start(), found.end())
                            ? AuditHex.decoded(text, found.start(), found.end() - (found.end() - found.start()) % 2)
                            : found.wholeIn(text);
                    return Stream.concat(
                            Stream.of(value, value.replaceAll("\\\\([\\\\\"/])", "$1")), passwordIn(value).stream());
                })
                .filter(value -> !Ordinary.isPlain(value))
                .distinct()
                .toList();
    }

    /** Basic authentication and Docker's "auth" are a user and a password in Base64. */
    private static Optional<String> passwordIn(String value) {
        return Optional.of(value)
                .filter(BASE64.asMatchPredicate())
                .map(encoded -> new String(Base64.getDecoder().decode(encoded), ISO_8859_1))
                .filter(decoded -> decoded.matches("[\\w.@-]*+:\\p{Graph}++"))
                .map(decoded -> decoded.substring(decoded.indexOf(':') + 1));
    }

    /** Gives the place up to which the text is dealt with. */
    private int look(int at) {
        return switch (text.charAt(at)) {
            case '=', ':' -> assignment(at);
            case '-' -> Math.max(option(at), text.startsWith("--setenv ", at) ? setByCommand(at + 2) : at);
            case '<' -> element(at);
            case 'P' -> text.startsWith("PRIVATE KEY", at) ? privateKey(at) : at;
            case 'c' -> text.startsWith("config", at) ? setByCommand(at) : at;
            case 'E' -> text.startsWith("ENV ", at) ? setByCommand(at) : at;
            case '}' -> objects.leave(at);
            default -> at;
        };
    }

    private int escaped(int quote, int depth) {
        Optional<EscapedText> inner = depth < DEEPEST ? EscapedText.at(text, quote) : Optional.empty();
        inner.ifPresent(string ->
                of(string.text(), depth + 1).stream().map(string::outside).forEach(found::add));
        return inner.map(EscapedText::end).orElse(quote);
    }

    private int assignment(int sign) {
        int end = sign;
        while (end > 0 && sign - end < 40 && text.charAt(end - 1) == ' ') {
            end--;
        }
        String quote = WrittenValue.quoteBefore(text, end);
        end -= quote.length();
        int start = nameStart(end);
        if (start == end) {
            return text.charAt(sign) == '=' ? hex(sign) : sign;
        }
        String name = text.substring(start, end);
        int opening = quote.isEmpty()
                ? start
                : start - WrittenValue.quoteBefore(text, start).length();
        int at = sign + (text.startsWith("=>", sign) || text.startsWith(":=", sign) ? 2 : 1);
        boolean colon = text.charAt(sign) == ':' && at == sign + 1;
        boolean spaced = colon || !quote.isEmpty() || text.charAt(sign - 1) == ' ' || at > sign + 1;
        while (spaced && at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at++;
        }
        boolean inSecret = colon && objects.holds(name, opening, at);
        SecretName kind = inSecret ? SecretName.PASSWORD : names.computeIfAbsent(name, SecretScan::kindOf);
        boolean paired = name.equalsIgnoreCase("value");
        if (kind == SecretName.NONE && !paired) {
            return colon ? sign : hex(sign);
        }
        boolean bare = WrittenValue.quoteAt(text, at).isEmpty();
        if ((colon && at == sign + 1 && quote.isEmpty() && bare && kind != SecretName.TOKEN)
                || (text.startsWith("==", sign) && !name.equals(name.toUpperCase(Locale.ROOT)))) {
            return sign;
        }
        boolean opensLine = WrittenValue.startsLine(text, opening)
                || (quote.isEmpty() && !WrittenValue.quoteBefore(text, start).isEmpty())
                || (start > 1 && text.substring(start - 2, start).matches(".?\\{|[{,] "));
        Optional<WrittenValue> value = colon
                ? afterColon(start, at, quote, opensLine)
                : WrittenValue.after(text, quote.isEmpty() ? start : at, at, false);
        if (value.isEmpty()) {
            return sign;
        }
        String given = paired && !inSecret ? pairedName(start, value.get().end()) : name;
        kind = paired && !inSecret ? kindOf(given) : kind;
        boolean loose = colon && bare;
        boolean prose = loose
                && quote.isEmpty()
                && (at == sign + 1 || !opensLine)
                && !SCHEME.matcher(value.get().in(text) + " x").lookingAt();
        return take(given, prose ? kind.inProse() : kind, value.get(), loose);
    }

    private Optional<WrittenValue> afterColon(int name, int at, String quote, boolean opensLine) {
        int list = at;
        while (text.startsWith("[", at)
                && list + 1 < text.length()
                && list - at < 80
                && (list == at || Character.isWhitespace(text.charAt(list)))) {
            list++;
        }
        if (!WrittenValue.quoteAt(text, list).isEmpty()
                && (!quote.isEmpty() || WrittenValue.quoteBefore(text, name).isEmpty())) {
            return WrittenValue.after(text, at, list, false);
        }
        if (at == text.length() || "[{&*!".indexOf(text.charAt(at)) >= 0) {
            return Optional.empty();
        }
        if (!quote.isEmpty()) {
            Matcher number = NUMBER.matcher(text).region(at, text.length());
            return number.lookingAt() ? Optional.of(new WrittenValue(at, number.end())) : Optional.empty();
        }
        if ("|>".indexOf(text.charAt(at)) >= 0) {
            return WrittenValue.block(text, at, WrittenValue.indentOf(text, name));
        }
        Matcher scheme = SCHEME.matcher(text).region(at, text.length());
        return !opensLine && scheme.lookingAt()
                ? WrittenValue.after(text, at, scheme.end(), false).map(token -> new WrittenValue(at, token.end()))
                : WrittenValue.after(text, name, at, opensLine);
    }

    /** As Kubernetes and ECS write a variable, and as XML writes a setting. */
    private String pairedName(int start, int end) {
        Matcher before = NAME_BEFORE.matcher(text).region(Math.max(0, start - 2 * LONGEST_NAME), start);
        Matcher after = NAME_AFTER.matcher(text).region(end, text.length());
        return before.find() ? before.group(1) : after.lookingAt() ? after.group(1) : "";
    }

    private int option(int at) {
        if (at > 0 && " \t\n\"'[".indexOf(text.charAt(at - 1)) < 0) {
            return at;
        }
        int end = at + 1;
        while (end < text.length() && end - at < LONGEST_NAME && isNamePart(text.charAt(end))) {
            end++;
        }
        String name = text.substring(at, end);
        SecretName kind = end - at < 5 || name.startsWith("--no-") || name.contains("ask-")
                ? SecretName.NONE
                : names.computeIfAbsent(name, SecretScan::kindOf);
        if (kind == SecretName.NONE || text.startsWith("=", end)) {
            return at;
        }
        Matcher gap = GAP.matcher(text).region(end, text.length());
        return gap.lookingAt()
                ? WrittenValue.argumentAt(text, gap.end())
                        .filter(value -> !value.in(text).startsWith("--"))
                        .map(value -> take(name, kind, value, false))
                        .orElse(at)
                : at;
    }

    private int setByCommand(int at) {
        Matcher set = SET_BY_COMMAND.matcher(text).region(at, Math.min(text.length(), at + 4 * LONGEST_NAME));
        return set.lookingAt()
                ? WrittenValue.argumentAt(text, set.end())
                        .map(value -> take(set.group(1), kindOf(set.group(1)), value, false))
                        .orElse(at)
                : at;
    }

    private int element(int at) {
        Matcher element = ELEMENT.matcher(text).region(at, text.length());
        return element.lookingAt()
                ? take(
                        element.group(1),
                        kindOf(element.group(1)),
                        new WrittenValue(element.start(2), element.end(2)),
                        false)
                : at;
    }

    /** Each line apart, so that the quotes and escapes between them stay. */
    private int privateKey(int at) {
        Matcher body = KEY_BODY.matcher(text).region(at, Math.min(text.length(), at + LONGEST_KEY));
        if (!text.substring(Math.max(0, at - 20), at).contains("BEGIN ")
                || !body.lookingAt()
                || !LOOKS_LIKE_KEY.matcher(body.group(1)).find()) {
            return at;
        }
        KEY_LINE.matcher(text)
                .region(body.start(1), body.end(1))
                .results()
                .filter(line -> line.group(1) != null)
                .forEach(line -> found.add(new Found("Private key", line.start(), line.end(), line.start(), false)));
        return body.end();
    }

    /** An audit record gives a command in hex where it holds a space. */
    private int hex(int sign) {
        int end = AuditHex.endOfCommand(text, sign);
        if (end > sign) {
            for (Found one : of(AuditHex.decoded(text, sign + 1, end))) {
                int start = sign + 1 + 2 * one.start();
                found.add(new Found(one.kind(), start, sign + 1 + 2 * one.end(), start, false));
            }
        }
        return end;
    }

    private int take(String name, SecretName kind, WrittenValue written, boolean loose) {
        Matcher scheme = SCHEME.matcher(text).region(written.start(), written.end());
        boolean schemed = scheme.lookingAt();
        WrittenValue value = schemed ? new WrittenValue(scheme.end(), written.end()) : written;
        if (kind == SecretName.NONE || value.isStandIn(text) || !kind.covers(value.in(text))) {
            return written.start() - 1;
        }
        found.add(value.found(name, loose && !schemed));
        return value.end();
    }

    /** A path is no name, although it may end in "passwd". */
    private static SecretName kindOf(String name) {
        return name.startsWith("/") || name.startsWith("./") || name.startsWith("../")
                ? SecretName.NONE
                : SecretName.of(name);
    }

    private int nameStart(int end) {
        int start = end;
        while (start > 0
                && end - start < LONGEST_NAME
                && (isNamePart(text.charAt(start - 1)) || text.charAt(start - 1) == '/')) {
            start--;
        }
        return start < end && start > 0 && text.charAt(start - 1) == '\\' && "nrt".indexOf(text.charAt(start)) >= 0
                ? start + 1
                : start;
    }

    private static boolean isNamePart(char letter) {
        return isWithinWord(letter)
                || (letter >= 'A' && letter <= 'Z')
                || letter == '_'
                || letter == '-'
                || letter == '.';
    }

    private static boolean isWithinWord(char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    }
}
