package app.metes.store.changes;

import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.record.Section;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** The strings in a value that nobody typed: names of fields, terms, dates and digests. Blanking leaves them alone. */
final class Vocabulary {
    private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d(T[\\d:.]+Z)?");
    private static final Pattern DIGEST = Pattern.compile("[A-Za-z-]{0,40}[0-9a-f]{8,64}");
    private static final int SHORTEST_DIGEST = 8;
    private static final Set<String> WORDS = new HashSet<>();

    static {
        Set<Type> seen = new HashSet<>();
        Arrays.stream(Section.values()).forEach(section -> learn(section.type(), seen));
    }

    private Vocabulary() {}

    /** A short secret turns up in a digest by chance, while a long one may look like a digest itself. */
    static boolean holds(String text, String secret) {
        return WORDS.contains(text)
                || TIME.matcher(text).matches()
                || (secret.length() < SHORTEST_DIGEST && DIGEST.matcher(text).matches());
    }

    private static void learn(Type type, Set<Type> seen) {
        if (!seen.add(type)) {
            return;
        }
        if (type instanceof ParameterizedType generic) {
            Arrays.stream(generic.getActualTypeArguments()).forEach(argument -> learn(argument, seen));
        } else if (type instanceof Class<?> terms && terms.isEnum() && Term.class.isAssignableFrom(terms)) {
            Arrays.stream(terms.getEnumConstants()).forEach(term -> WORDS.add(((Term) term).id()));
        } else if (type instanceof Class<?> record && record.isRecord()) {
            for (RecordComponent component : Records.components(record)) {
                JsonProperty named = component.getAccessor().getAnnotation(JsonProperty.class);
                WORDS.add(
                        named == null
                                ? PropertyNamingStrategies.KebabCaseStrategy.INSTANCE.translate(component.getName())
                                : named.value());
                learn(component.getGenericType(), seen);
            }
        }
    }
}
