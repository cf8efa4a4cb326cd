package app.metes.text;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shell prompts and Markdown fences, which come along when output is copied. */
public final class Prompts {
    private static final int LONGEST_PROMPT = 300;
    private static final Pattern PROMPT = Pattern.compile(String.join(
            "|",
            "(?:\\([\\w.-]++\\) )?\\[[\\w.-]++@[^\\]\\n]++][$#%](?: |$)",
            "(?:\\([\\w.-]++\\) )?[\\w.-]++@[\\w.-]++(?::[~/][^$#\\n]*+| [^\\s$#%]++ )?[$#%](?: |$)",
            "[\\w.-]++:[~/][^\\s$#]*+ ?[$#](?: |$)",
            "(?:ba|z|da)?sh-[\\d.]++[$#](?: |$)",
            "[~/][^\\s$#]*+ [$#](?: |$)",
            "PS(?: (?:[A-Za-z]:\\\\|/)[^>\\n]*+)?> ?",
            "[A-Za-z]:\\\\[^>\\n]*+> ?",
            "[$%❯➜](?: ++|$)",
            "```[a-z]*+$"));

    private Prompts() {}

    /** What was typed, where this line is a prompt. */
    public static Optional<String> command(String line) {
        Matcher prompt = PROMPT.matcher(line).region(0, Math.min(line.length(), LONGEST_PROMPT));
        return prompt.lookingAt() ? Optional.of(line.substring(prompt.end()).strip()) : Optional.empty();
    }

    public static boolean isPrompt(String line) {
        return command(line).isPresent();
    }

    /** The text with each prompt's line left empty, and with it the lines onto which its command runs. */
    public static String blank(String text) {
        StringBuilder kept = new StringBuilder();
        Matcher prompt = PROMPT.matcher(text);
        int copied = 0;
        boolean continued = false;
        for (int start = 0; start < text.length(); ) {
            int end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            if (continued
                    || (text.charAt(start) != ' '
                            && prompt.region(start, Math.min(end, start + LONGEST_PROMPT))
                                    .lookingAt())) {
                kept.ensureCapacity(text.length());
                kept.append(text, copied, start);
                copied = end;
                continued = end > start && text.charAt(end - 1) == '\\';
            }
            start = end + 1;
        }
        return copied == 0 ? text : kept.append(text, copied, text.length()).toString();
    }
}
