package app.metes.model;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A word of the method: an enum constant with one spelling for files and one for people. */
public interface Term {
    String name();

    /** The spelling in plans and JSON, such as {@code enforced-denial}. */
    @JsonValue
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The spelling on screen and on paper, such as "Enforced denial". */
    default String title() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Finds a constant whatever its letter case, and with spaces or underscores for hyphens. */
    static <T extends Enum<T> & Term> Optional<T> parse(Class<T> type, String text) {
        String id = text.strip().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
        return Arrays.stream(type.getEnumConstants())
                .filter(term -> term.id().equals(id))
                .findFirst();
    }
}
