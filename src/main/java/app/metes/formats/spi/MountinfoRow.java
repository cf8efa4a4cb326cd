package app.metes.formats.spi;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of {@code /proc/PID/mountinfo}.
 *
 * @param root the path within its filesystem
 * @param peerGroup such as {@code shared:7}, or empty where mounts made under it go nowhere else
 */
public record MountinfoRow(
        String id,
        String parent,
        String device,
        String root,
        String point,
        boolean readOnly,
        String peerGroup,
        String type) {
    private static final Pattern OCTAL = Pattern.compile("\\\\([0-3][0-7]{2})");
    private static final int OPTIONS = 5;

    public static Optional<MountinfoRow> parse(String line) {
        List<String> fields = List.of(line.split("\\s+"));
        int dash = fields.indexOf("-");
        if (dash <= OPTIONS || dash + 2 >= fields.size() || !fields.getFirst().matches("\\d+")) {
            return Optional.empty();
        }
        return Optional.of(new MountinfoRow(
                fields.get(0),
                fields.get(1),
                fields.get(2),
                unescape(fields.get(3)).replace("//deleted", ""),
                unescape(fields.get(4)),
                fields.get(OPTIONS).startsWith("ro"),
                fields.subList(OPTIONS, dash).stream()
                        .filter(tag -> tag.startsWith("shared:"))
                        .findFirst()
                        .orElse(""),
                fields.get(dash + 1)));
    }

    private static String unescape(String path) {
        return OCTAL.matcher(path)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 8))));
    }
}
