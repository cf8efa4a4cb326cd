package app.metes.formats.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.text.Decoding;
import app.metes.text.LeadingText;
import app.metes.text.Limits;
import app.metes.text.Node;
import app.metes.text.Prompts;
import app.metes.text.Times;
import app.metes.text.TreeListener;
import app.metes.text.Trees;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One file as clean text. Every view keeps the file's line numbers. For one thread at a time. Of a file that is {@link #inPieces}, only
 * {@link #parse} sees more than the start.
 */
public final class Document {
    private final String name;
    private final String transcript;
    private final String text;
    private final ReadOptions options;
    private final @Nullable String format;
    private @Nullable Sample sample;
    private @Nullable List<String> lines;
    private @Nullable List<Node> json;
    private @Nullable List<Node> yaml;

    private final @Nullable Iterable<String> pieces;
    private long openKey;

    private Document(
            String name,
            String transcript,
            String text,
            ReadOptions options,
            @Nullable String format,
            @Nullable Iterable<String> pieces) {
        this.name = name;
        this.transcript = transcript;
        this.text = text;
        this.options = options;
        this.format = format;
        this.pieces = pieces;
    }

    public static Document of(String name, byte[] bytes) {
        return ofDecoded(name, Decoding.text(bytes));
    }

    public static Document of(String name, String text) {
        return of(name, text.getBytes(UTF_8));
    }

    /** For text that has been through {@link Decoding}. */
    public static Document ofDecoded(String name, String text) {
        return new Document(name, text, Prompts.blank(text), ReadOptions.NONE, null, null);
    }

    /** @param pieces all of the decoded text, from its start */
    public static Document inPieces(String name, String start, Iterable<String> pieces) {
        return new Document(name, start, Prompts.blank(start), ReadOptions.NONE, null, pieces);
    }

    public Document with(ReadOptions given) {
        return new Document(name, transcript, text, given, format, pieces);
    }

    /** The same file, known to be in this format. */
    public Document as(String formatName) {
        return new Document(name, transcript, text, options, formatName, pieces);
    }

    public String name() {
        return name;
    }

    public ReadOptions options() {
        return options;
    }

    /** The format that it was imported as, if any. */
    public Optional<String> format() {
        return Optional.ofNullable(format);
    }

    /** With line feeds for line ends, no colour codes, and shell prompts blanked. */
    public String text() {
        return text;
    }

    /** As {@link #text}, with the prompts and their commands. */
    public String transcript() {
        return transcript;
    }

    /** Line 1 is at index 0. */
    public List<String> lines() {
        if (lines == null) {
            if (text.chars().filter(c -> c == '\n').count() > Limits.TREE_NODES) {
                throw fault("it has more than " + Limits.TREE_NODES + " lines, the limit for this format. Split it.");
            }
            lines = text.lines().toList();
        }
        return lines;
    }

    public Sample sample() {
        if (sample == null) {
            sample = new Sample(name, transcript, text);
        }
        return sample;
    }

    /** Each top-level value. */
    public List<Node> json() {
        if (json == null) {
            json = Trees.json(LeadingText.json(text), name);
        }
        return json;
    }

    /** Each document. */
    public List<Node> yaml() {
        if (yaml == null) {
            yaml = Trees.yaml(LeadingText.yaml(text), name);
        }
        return yaml;
    }

    /** JSON or YAML, whichever it is. */
    public List<Node> tree() {
        return sample().syntax() == Sample.Syntax.JSON ? json() : yaml();
    }

    /** Hands over the JSON or YAML as it is parsed. */
    public void parse(TreeListener listener) {
        CleanPieces clean =
                new CleanPieces((pieces == null ? List.of(transcript) : pieces).iterator(), sample().isJson());
        if (sample().isJson()) {
            Trees.json(clean, name, listener);
        } else {
            Trees.yaml(clean, name, listener);
        }
        openKey = clean.openKey();
    }

    /** Whether the file ends with a colon, on this line or above it. */
    public boolean endsWithKeyAt(long line) {
        if (openKey == 0) {
            String written = text.stripTrailing();
            openKey = written.endsWith(":") ? written.lines().count() : Long.MAX_VALUE;
        }
        return line >= openKey;
    }

    public Node toml() {
        return Trees.toml(text, name);
    }

    /** The text for an XML parser, without any title above it. */
    public String xml() {
        return LeadingText.xml(text);
    }

    /** Reads a time in any spelling, with the zone and date given for this file. */
    public Times.Result time(String written) {
        return options.times().parse(written);
    }

    public BadInput fault(String problem) {
        return new BadInput(name + ": " + problem);
    }

    public BadInput fault(long line, String problem) {
        return line == 0 ? fault(problem) : BadInput.at(name, line, problem);
    }
}
