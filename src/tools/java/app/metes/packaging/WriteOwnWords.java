package app.metes.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gathers every text that Metes can print or that a reader looks for, so that masking never rewrites one. */
final class WriteOwnWords {
    private static final Pattern TEXT_OR_CONSTANT =
            Pattern.compile("'\\\\?.'|\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|\\b[A-Z][A-Z0-9_]++\\b");

    private WriteOwnWords() {}

    /** The arguments are the folder of the source, and the file to write. */
    public static void main(String[] arguments) throws IOException {
        Set<String> texts = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
            for (Path file : files.toList()) {
                String name = file.toString();
                if (name.endsWith(".java")) {
                    TEXT_OR_CONSTANT.matcher(Files.readString(file)).results().forEach(text -> texts.add(text.group()));
                } else if (name.matches(".*\\.(yaml|txt)")) {
                    texts.add(Files.readString(file));
                }
            }
        }
        Path out = Path.of(arguments[1]);
        Files.createDirectories(out.getParent());
        Files.writeString(out, String.join("\n", texts).toLowerCase(Locale.ROOT).replace('_', '-'));
    }
}
