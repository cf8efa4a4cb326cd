package app.metes.plan;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.catalogue.Kind;
import app.metes.model.record.Entry;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Fills every field of every record, so that a new field is covered with no change here. */
class PlanRoundTripTest {
    private static final List<String> PIECES = List.of(
            "a",
            "word ",
            "a long run of words that has to be folded at some point ",
            " ",
            "  ",
            "\n",
            "\n\n",
            "\r\n",
            "\t",
            ": ",
            " #",
            "- ",
            "'",
            "\"",
            "\\",
            "null",
            "~",
            "No",
            "tRuE",
            "1.10",
            "007",
            "<<",
            "*x",
            "&y",
            "!z",
            "{",
            "]",
            ",",
            "|",
            ">",
            "---",
            "...",
            "%",
            "@",
            "`",
            "?",
            ":5-8",
            "é",
            "Ж",
            "😀",
            "\0",
            "\u001b[31m",
            "\u0085",
            "\u2028",
            "\u00a0",
            "\uFEFF",
            "\uFFFD",
            "2026-03-10",
            "$ ls\n");

    private final Random random = new Random(7);

    @Test
    void anExportedPlanGivesTheSameRecordsAndTheSameText() {
        for (int run = 0; run < 150; run++) {
            Snapshot snapshot = snapshot();
            String plan = PlanWriter.yaml(snapshot);
            Snapshot applied = PlanReaderTest.apply(Snapshot.EMPTY, plan);
            for (int i = 0; i < snapshot.entries().size(); i++) {
                assertThat(applied.entries().get(i))
                        .isEqualTo(snapshot.entries().get(i));
            }
            assertThat(PlanWriter.yaml(applied)).isEqualTo(plan);
        }
    }

    @Test
    void anEmptyEngagementExportsAPlanThatApplies() {
        assertThat(PlanReaderTest.apply(Snapshot.EMPTY, PlanWriter.yaml(Snapshot.EMPTY)))
                .isEqualTo(Snapshot.EMPTY);
    }

    private Snapshot snapshot() {
        List<Entry> entries = new ArrayList<>();
        for (Section section : EnumSet.range(Section.ENGAGEMENT, Section.RETRACTIONS)) {
            entries.add(record(section.type()));
        }
        entries.add(Records.blank(Revision.class, Key.of("r2")));
        return Snapshot.of(entries);
    }

    private <R> R record(Class<R> type) {
        return Records.build(type, field -> {
            boolean unset = field.getName().equals("follows")
                    || PlanFields.isSetByImport(type, field.getName())
                    || (!PlanFields.isRequired(field) && random.nextInt(4) == 0);
            return unset ? null : value(field.getGenericType(), field);
        });
    }

    private Object value(Type type, RecordComponent field) {
        if (type instanceof ParameterizedType collection) {
            return collection.getRawType() == Map.class
                    ? Map.of(text(), value(collection.getActualTypeArguments()[1], field))
                    : Stream.generate(() -> value(collection.getActualTypeArguments()[0], field))
                            .limit(random.nextInt(3))
                            .toList();
        }
        Class<?> plain = (Class<?>) type;
        return switch (plain.getSimpleName()) {
            case "String" ->
                switch (field.getName()) {
                    case "zone" -> "Europe/Berlin";
                    case "sha256" -> "001234";
                    case "errno", "absence" -> "ENOENT";
                    default -> text();
                };
            case "Key" -> {
                Section section = References.isReference(field)
                        ? References.sectionOf(field).orElse(Section.CASES)
                        : Section.of(field.getDeclaringRecord().asSubclass(Entry.class));
                yield Key.of(section.keyPrefix() + 1);
            }
            case "InterfaceKey" -> Kind.TOOL.key(text().replace('\u00a0', '_'));
            case "Instant" -> Instant.ofEpochSecond(random.nextInt(Integer.MAX_VALUE), random.nextInt(1_000_000_000));
            case "LocalDate" -> LocalDate.ofEpochDay(random.nextInt(30_000));
            case "boolean", "Boolean" -> random.nextBoolean();
            case "int", "Integer" -> random.nextInt(5);
            case "long", "Long" -> random.nextLong(5);
            case "double", "Double" -> random.nextGaussian();
            default ->
                plain.isEnum()
                        ? plain.getEnumConstants()[random.nextInt(plain.getEnumConstants().length)]
                        : record(plain);
        };
    }

    private String text() {
        String text = Stream.generate(() -> PIECES.get(random.nextInt(random.nextBoolean() ? 7 : PIECES.size())))
                .limit(1 + random.nextInt(random.nextBoolean() ? 2 : 12))
                .collect(Collectors.joining());
        return text.isBlank() ? text() : text;
    }
}
