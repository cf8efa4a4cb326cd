package app.metes.store;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.assessment.Assessment;
import app.metes.model.record.Entry;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RecordBytesTest {
    @Test
    void valuesComeBackAsTheyWere() {
        List<Object> values = Arrays.asList(
                null,
                "",
                "größe 😀",
                true,
                false,
                -1,
                Long.MIN_VALUE,
                -1L,
                1L << 31,
                -0.0,
                Double.NaN,
                List.of(),
                Map.of("a", 1),
                Instant.parse("1969-12-31T23:59:59.999999999Z"),
                LocalDate.of(2026, 3, 10));
        assertThat(RecordBytes.read(RecordBytes.of(values).orElseThrow())).isEqualTo(values);
    }

    @Test
    void textThatWouldComeBackAlteredIsNotKept() {
        assertThat(RecordBytes.of("half a pair " + (char) 0xd83d)).isEmpty();
    }

    @Test
    void theModelHoldsOnlyTypesThatTheCacheCanHold() {
        Set<Type> seen = new HashSet<>();
        assertThat(Stream.of(Assessment.class, Entry.class).flatMap(type -> leavesOf(type, seen)))
                .isSubsetOf(
                        String.class,
                        boolean.class,
                        Boolean.class,
                        int.class,
                        Integer.class,
                        long.class,
                        Long.class,
                        double.class,
                        Double.class,
                        Instant.class,
                        LocalDate.class,
                        List.class,
                        Map.class);
    }

    private static Stream<Type> leavesOf(Type type, Set<Type> seen) {
        List<? extends Type> parts = switch (type) {
            case Type _ when !seen.add(type) -> List.of();
            case ParameterizedType generic ->
                Stream.concat(Stream.of(generic.getRawType()), Stream.of(generic.getActualTypeArguments()))
                        .toList();
            case Class<?> term when term.isEnum() -> List.of();
            case Class<?> sum when sum.isSealed() -> List.of(sum.getPermittedSubclasses());
            case Class<?> record
            when record.isRecord() && Modifier.isPublic(record.getModifiers()) ->
                Stream.of(record.getRecordComponents())
                        .map(part -> part.getGenericType())
                        .toList();
            default -> null;
        };
        return parts == null ? Stream.of(type) : parts.stream().flatMap(part -> leavesOf(part, seen));
    }
}
