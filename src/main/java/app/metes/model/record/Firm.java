package app.metes.model.record;

import app.metes.model.Records;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a firm sets once for all its reports. An engagement's own {@code firm} and {@code logo} come before these.
 *
 * @param logo the path of an image
 * @param colour such as {@code #1d4a73}
 * @param cover the path of a wide image, printed across the top of page one
 * @param wordTemplate the path of a .docx or .dotx file, whose styles, header and footer the Word export takes
 * @param texts printed in every report
 */
public record Firm(
        @Nullable String name,
        @Nullable String logo,
        @Nullable String colour,
        @Nullable String cover,
        @Nullable String wordTemplate,
        List<Frame.Passage> texts) {
    public static final Pattern COLOUR = Pattern.compile("#[0-9a-fA-F]{6}");
    public static final Firm NONE = Records.blank(Firm.class);
}
