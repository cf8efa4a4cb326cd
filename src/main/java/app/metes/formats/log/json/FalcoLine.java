package app.metes.formats.log.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import app.metes.text.EightBytes;
import org.jspecify.annotations.Nullable;

/**
 * Picks an alert's fields out of one line without a parser, which would cost more than the rest of an import. It gives
 * up at anything unusual, and leaves that line to the parser.
 */
final class FalcoLine {
    private static final String FIELDS = "output_fields";
    private static final int GAVE_UP = -1;

    private final String json;
    private final byte[] bytes;
    private final FalcoAlert alert = new FalcoAlert();
    private final boolean hasEscapes;
    private final boolean withActor;

    private FalcoLine(String json, boolean withActor) {
        this.withActor = withActor;
        this.json = json;
        this.bytes = json.getBytes(ISO_8859_1);
        this.hasEscapes = json.indexOf('\\') >= 0;
    }

    static @Nullable FalcoAlert read(String json, boolean withActor) {
        FalcoLine line = new FalcoLine(json, withActor);
        // A character beyond sixteen bits takes two places in the text, and one among the bytes.
        return line.bytes.length == json.length()
                        && json.indexOf('\n') < 0
                        && line.at(0) == '{'
                        && line.object(0, true) == json.length()
                ? line.alert
                : null;
    }

    /** Each of these methods takes the offset at which something starts, and returns the one after it. */
    private int object(int open, boolean top) {
        int position = open;
        do {
            int name = afterSpace(position + 1);
            int colon = string(name);
            if (colon == GAVE_UP || at(colon) != ':') {
                return GAVE_UP;
            }
            int value = afterSpace(colon + 1);
            if (at(value) == '{') {
                boolean fields = top && colon - name - 2 == FIELDS.length() && json.startsWith(FIELDS, name + 1);
                position = fields ? object(value, false) : GAVE_UP;
            } else if (at(value) == '[') {
                position = list(value);
            } else {
                position = scalar(FalcoAlert.partNamed(bytes, name + 1, colon - 1), value);
            }
        } while (at(position) == ',');
        return at(position) == '}' ? position + 1 : GAVE_UP;
    }

    private int list(int open) {
        int position = open;
        if (at(open + 1) == ']') {
            return open + 2;
        }
        do {
            position = scalar(null, afterSpace(position + 1));
        } while (at(position) == ',');
        return at(position) == ']' ? position + 1 : GAVE_UP;
    }

    private int scalar(FalcoAlert.@Nullable Part part, int start) {
        int first = at(start);
        if (first == 'n') {
            return json.startsWith("null", start) ? start + "null".length() : GAVE_UP;
        }
        int end = first == '"' ? string(start) : literal(start);
        if (part != null && end != GAVE_UP && (withActor || !part.namesActor())) {
            String value = first == '"' ? json.substring(start + 1, end - 1) : json.substring(start, end);
            if (hasEscapes && value.indexOf('\\') >= 0) {
                return GAVE_UP;
            }
            alert.set(part, value);
        }
        return end;
    }

    private int string(int open) {
        int close = at(open) == '"' ? quoteAfter(open) : -1;
        while (hasEscapes && close > 0 && isEscaped(close)) {
            close = quoteAfter(close);
        }
        return close < 0 ? GAVE_UP : close + 1;
    }

    private int quoteAfter(int position) {
        int at = position + 1;
        for (; at <= bytes.length - Long.BYTES; at += Long.BYTES) {
            long quotes = EightBytes.equalTo(EightBytes.get(bytes, at), '"');
            if (quotes != 0) {
                return at + EightBytes.before(quotes);
            }
        }
        return json.indexOf('"', at);
    }

    private int literal(int start) {
        int digits = at(start) == '-' ? start + 1 : start;
        int end = digits;
        while (at(end) >= '0' && at(end) <= '9') {
            end++;
        }
        if (end > digits) {
            return end;
        }
        return json.startsWith("true", start) ? start + 4 : json.startsWith("false", start) ? start + 5 : GAVE_UP;
    }

    private boolean isEscaped(int quote) {
        int backslashes = 0;
        while (at(quote - backslashes - 1) == '\\') {
            backslashes++;
        }
        return backslashes % 2 == 1;
    }

    private int afterSpace(int position) {
        return at(position) == ' ' ? position + 1 : position;
    }

    private int at(int position) {
        return position >= 0 && position < bytes.length ? bytes[position] : 0;
    }
}
