package app.metes.formats.spi;

import app.metes.model.PosixPaths;
import app.metes.text.LeadingText;
import app.metes.text.Prompts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a format may look at to recognise a file. Nothing here throws, whatever the damage. */
public final class Sample {
    private static final int HEAD_LINES = 400;
    private static final int LONGEST_LINE = 4096;
    private static final Pattern XML_ELEMENT = Pattern.compile("<(?:[\\w.-]++:)?([A-Za-z_][\\w.-]*+)");

    public enum Syntax {
        /** One value, or several in a row. */
        JSON,
        XML,
        /** Anything else, YAML and TOML included. */
        TEXT
    }

    private final String name;
    private final String transcript;
    private final String text;
    private final Syntax syntax;
    private final int bodyStart;
    private final List<String> lines;
    private final Map<Object, Sample> derived = new HashMap<>();
    private @Nullable Outline outline;

    Sample(String name, String transcript, String text) {
        this.name = name;
        this.transcript = transcript;
        this.text = text;
        int json = LeadingText.jsonStart(text);
        int xml = LeadingText.xmlStart(text);
        boolean isJson = json >= 0 && (xml < 0 || json < xml);
        this.syntax = isJson ? Syntax.JSON : xml >= 0 ? Syntax.XML : Syntax.TEXT;
        this.bodyStart = isJson ? json : Math.max(xml, 0);
        this.lines = head(text);
    }

    /** The file's name without its folders. A hint at best, since people rename files. */
    public String name() {
        return PosixPaths.baseName(name);
    }

    public Syntax syntax() {
        return syntax;
    }

    public boolean isJson() {
        return syntax == Syntax.JSON;
    }

    /** The whole text with prompts blanked or, of a long log, its start. */
    public String text() {
        return text;
    }

    public boolean contains(String literal) {
        return text.contains(literal);
    }

    /** The first few hundred lines that are neither blank nor a prompt, each cut to a few thousand characters. */
    public List<String> lines() {
        return lines;
    }

    /** The first of {@link #lines} that is no comment, or empty. */
    public String firstLine() {
        return lines.stream()
                .filter(line -> !line.stripLeading().startsWith("#") && !line.startsWith("//"))
                .findFirst()
                .orElse("");
    }

    /** Whether the pattern is found in any of {@link #lines}. */
    public boolean anyLine(Pattern pattern) {
        return lines.stream().anyMatch(line -> pattern.matcher(line).find());
    }

    /** What was typed at the prompts near the top. */
    public List<String> commands() {
        return head(transcript).stream()
                .flatMap(line -> Prompts.command(line).stream())
                .filter(command -> !command.isEmpty())
                .toList();
    }

    /** Whether JSON, YAML or TOML has this path of keys from a root. Arrays take no step, and {@code *} is any key. */
    public boolean has(String... path) {
        return outline().has(path);
    }

    public boolean hasAny(String... topLevelKeys) {
        return Stream.of(topLevelKeys).anyMatch(this::has);
    }

    /** Whether this key occurs at any depth. */
    public boolean hasKey(String key) {
        return outline().hasKey(key);
    }

    /** The first few distinct strings at this path, such as every {@code kind} of a multi-document file. */
    public Set<String> values(String... path) {
        return outline().values(path);
    }

    /** Whether the address in {@code $schema} holds this text. */
    public boolean namesSchema(String part) {
        return values("$schema").stream().anyMatch(url -> url.contains(part));
    }

    /** The name of the root element without its prefix, or empty for anything but XML. */
    public String xmlRoot() {
        int at = syntax == Syntax.XML ? text.indexOf('<', bodyStart) : -1;
        Matcher element = XML_ELEMENT.matcher(text);
        while (at >= 0) {
            if (element.region(at, text.length()).lookingAt()) {
                return element.group(1);
            }
            int end = text.startsWith("<!--", at) ? text.indexOf("-->", at) : at;
            at = end < 0 ? -1 : text.indexOf('<', end + 1);
        }
        return "";
    }

    /** The offset in {@link #text} below any title. */
    public int bodyStart() {
        return bodyStart;
    }

    /** The sample of a text that is made from this one. Every format asks, so it is made once for each key. */
    public Sample derived(Object key, UnaryOperator<String> make) {
        return derived.computeIfAbsent(
                key, _ -> Document.ofDecoded(name, make.apply(text)).sample());
    }

    private Outline outline() {
        if (outline == null) {
            outline = syntax == Syntax.JSON ? Outline.ofJson(text, bodyStart) : Outline.ofLines(text);
        }
        return outline;
    }

    private static List<String> head(String text) {
        return text.lines()
                .filter(line -> !line.isBlank())
                .limit(HEAD_LINES)
                .map(line -> line.substring(0, Math.min(line.length(), LONGEST_LINE)))
                .toList();
    }
}
