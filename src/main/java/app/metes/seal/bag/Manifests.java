package app.metes.seal.bag;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lists of digests in the form that both BagIt and {@code sha256sum} read. */
final class Manifests {
    private static final Pattern LINE = Pattern.compile("([0-9a-f]{64})  (.+)");

    private Manifests() {}

    static String write(SortedMap<String, String> digestsByPath) {
        var text = new StringBuilder();
        digestsByPath.forEach(
                (path, digest) -> text.append(digest).append("  ").append(path).append('\n'));
        return text.toString();
    }

    static Map<String, String> read(byte[] bytes, String name, Consumer<String> problems) {
        Map<String, String> digestsByPath = new LinkedHashMap<>();
        int number = 0;
        for (String line : (Iterable<String>) new String(bytes, UTF_8).lines()::iterator) {
            Matcher parts = LINE.matcher(line);
            if (++number > Bag.MOST_MEMBERS
                    || !parts.matches()
                    || digestsByPath.put(parts.group(2), parts.group(1)) != null) {
                problems.accept(
                        "Damaged: " + name + ", line " + number + ", is not the digest and path of a further file.");
                break;
            }
        }
        return digestsByPath;
    }
}
