package app.metes.plan;

import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.text.Node;
import app.metes.text.Times;
import app.metes.text.Unreadable;
import app.metes.text.WrittenDates;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A plan's single values, read as the type of the field that they fill. */
final class Scalars {
    private Scalars() {}

    /** @throws Unreadable where the text is not of that type */
    static Object read(Node scalar, Class<?> type) {
        if (type == String.class) {
            return scalar.textOr("");
        }
        String text = scalar.textOr("").replace('\u00a0', ' ');
        if (type == Key.class) {
            return Key.of(text.strip());
        } else if (type == InterfaceKey.class) {
            return InterfaceKey.parse(text);
        } else if (type == Instant.class) {
            return Times.typed(text);
        } else if (type == LocalDate.class) {
            return WrittenDates.parse(text);
        } else if (type == boolean.class || type == Boolean.class) {
            return expected(scalar.bool(), text, "true or false");
        } else if (type == double.class || type == Double.class) {
            BigDecimal number = expected(scalar.decimal(), text, "a number, such as 2.5");
            return number.doubleValue();
        } else if (type == long.class || type == Long.class) {
            return count(scalar);
        } else if (type == int.class || type == Integer.class) {
            long count = count(scalar);
            return expected(count > Integer.MAX_VALUE ? null : (Integer) (int) count, text, "a number in range");
        } else if (type.isEnum()) {
            return term(text, type);
        }
        throw new IllegalArgumentException("A plan cannot hold a " + type.getName());
    }

    private static long count(Node scalar) {
        Long number = scalar.integer();
        return expected(number == null || number < 0 ? null : number, scalar.textOr(""), "a whole number, 0 or more");
    }

    private static Term term(String text, Class<?> type) {
        Map<String, Term> terms = new LinkedHashMap<>();
        Arrays.stream(type.getEnumConstants()).map(Term.class::cast).forEach(term -> terms.put(term.id(), term));
        Term term = terms.get(text.strip().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-"));
        if (term == null) {
            throw new Unreadable(text, "is not a valid value." + PlanFile.suggestion(text, terms.keySet()));
        }
        return term;
    }

    private static <T> T expected(@Nullable T value, String text, String what) {
        if (value == null) {
            throw new Unreadable(text, "is not " + what + ".");
        }
        return value;
    }
}
