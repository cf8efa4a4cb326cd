package app.metes.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Turns bytes, however they were saved, into plain text in which every line keeps its number. */
public final class Decoding {
    private static final char ESCAPE = 0x1B;
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final byte[] UTF_8_MARK = String.valueOf(BYTE_ORDER_MARK).getBytes(UTF_8);
    private static final char REPLACEMENT = 0xFFFD;
    private static final Pattern TERMINAL_CODE = Pattern.compile(
            "\\e(?:\\[[0-?]{0,64}+[ -/]{0,4}+[@-~]|][^\\a\\e\\n]{0,512}+(?:\\a|\\e\\\\)|[()][0-9A-Z]|[=>78M])");

    private Decoding() {}

    /** A whole file, with line feeds for line ends and without byte order marks or colour codes. */
    public static String text(byte[] bytes) {
        return text(bytes, TextEncoding.of(bytes));
    }

    /** Any run of a file's lines. */
    public static String text(byte[] bytes, TextEncoding encoding) {
        // Left in, the mark alone would double the memory that the text takes.
        int mark = bytes.length >= 3 && Arrays.equals(bytes, 0, 3, UTF_8_MARK, 0, 3) && encoding.width() == 1 ? 3 : 0;
        String text = new String(bytes, mark, bytes.length - mark, encoding.charset());
        if (encoding.width() == 1 && text.indexOf(REPLACEMENT) >= 0) {
            text = withWindowsCharacters(bytes);
        }
        if (text.indexOf(BYTE_ORDER_MARK) >= 0) {
            text = text.replace(String.valueOf(BYTE_ORDER_MARK), "");
        }
        if (text.indexOf(ESCAPE) >= 0) {
            text = TERMINAL_CODE.matcher(text).replaceAll("");
        }
        if (encoding.lineEnd() == '\r') {
            return text.replace('\n', ' ').replace('\r', '\n');
        }
        return text.indexOf('\r') < 0 ? text : withoutReturns(text);
    }

    public static int lineEnds(String text) {
        int count = 0;
        for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
            count++;
        }
        return count;
    }

    /** Whether these bytes are ASCII with no colour codes or returns, so that decoding would change nothing. */
    public static boolean isPlain(byte[] bytes, TextEncoding encoding) {
        if (encoding.width() > 1 || encoding.lineEnd() != '\n') {
            return false;
        }
        long odd = 0;
        int at = 0;
        for (; at <= bytes.length - Long.BYTES; at += Long.BYTES) {
            odd |= oddBytes(EightBytes.get(bytes, at));
        }
        for (; at < bytes.length; at++) {
            odd |= oddBytes(bytes[at] & 0xFF);
        }
        return odd == 0;
    }

    private static long oddBytes(long eight) {
        return EightBytes.beyondAscii(eight) | EightBytes.equalTo(eight, ESCAPE) | EightBytes.equalTo(eight, '\r');
    }

    /** Reads what is valid as UTF-8, and each other byte as the Windows-1252 that it most likely is. */
    private static String withWindowsCharacters(byte[] bytes) {
        byte[] everyByte = new byte[256];
        for (int i = 0; i < everyByte.length; i++) {
            everyByte[i] = (byte) i;
        }
        String windows = new String(everyByte, Charset.forName("windows-1252"));
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        while (decoder.decode(in, out, true).isError()) {
            out.put(windows.charAt(in.get() & 0xFF));
        }
        return out.flip().toString();
    }

    /** A return inside a line starts no new one, so it becomes a space. */
    private static String withoutReturns(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        int from = 0;
        for (int at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', from)) {
            plain.append(text, from, at);
            from = at;
            while (from < text.length() && text.charAt(from) == '\r') {
                from++;
            }
            if (at > 0 && text.charAt(at - 1) != '\n' && from < text.length() && text.charAt(from) != '\n') {
                plain.append(' ');
            }
        }
        return plain.append(text, from, text.length()).toString();
    }
}
