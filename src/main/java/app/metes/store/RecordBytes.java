package app.metes.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Records;
import app.metes.model.record.Entry;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Records as bytes that only the same build reads, and only under a seal. Jackson takes longer to study the model than a whole command
 * may. Each distinct value is one row of numbers, which refer to earlier rows.
 */
final class RecordBytes {
    private enum Row {
        NULL,
        TEXT,
        BOOLEAN,
        INTEGER,
        LONG,
        DOUBLE,
        INSTANT,
        DATE,
        TYPE,
        TERM,
        RECORD,
        LIST,
        MAP,
        SNAPSHOT
    }

    private static final Row[] ROWS = Row.values();

    private final StringBuilder text = new StringBuilder();
    private final Map<String, Integer> texts = new HashMap<>();
    private final Map<IntBuffer, Integer> rows = new LinkedHashMap<>();
    private int numbers;

    private RecordBytes() {}

    /** Empty where a text holds half a surrogate pair, which UTF-8 cannot keep. */
    static Optional<byte[]> of(Object value) {
        RecordBytes writer = new RecordBytes();
        int root = writer.add(value);
        byte[] text = writer.text.toString().getBytes(UTF_8);
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * (2 + writer.numbers) + text.length);
        IntBuffer table = bytes.asIntBuffer().put(writer.numbers).put(root);
        writer.rows.keySet().forEach(row -> table.put(row.array()));
        return Optional.of(bytes.put(bytes.capacity() - text.length, text).array())
                .filter(_ -> new String(text, UTF_8).contentEquals(writer.text));
    }

    static Object read(byte[] bytes) {
        IntBuffer in = ByteBuffer.wrap(bytes).asIntBuffer();
        int[] table = new int[in.get()];
        int root = in.get();
        int textAt = Integer.BYTES * in.get(table).position();
        String text = new String(bytes, textAt, bytes.length - textAt, UTF_8);
        @Nullable Object[] values = new Object[table.length / 2];
        try {
            for (int at = 0, row = 0; at < table.length; at += 2 + table[at + 1]) {
                values[row++] = valueOf(
                        ROWS[table[at]], Arrays.copyOfRange(table, at + 2, at + 2 + table[at + 1]), values, text);
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This build cannot read what it wrote", e);
        }
        return Objects.requireNonNull(values[root]);
    }

    private int add(@Nullable Object value) {
        if (value instanceof String string) {
            return texts.computeIfAbsent(
                    string,
                    _ -> row(Row.TEXT, text.length(), text.append(string).length()));
        }
        return switch (value) {
            case null -> row(Row.NULL);
            case Record record -> {
                List<@Nullable Object> parts = new ArrayList<>();
                for (RecordComponent component : Records.components(record.getClass())) {
                    parts.add(Records.valueOf(component, record));
                }
                parts.add(record.getClass());
                yield rowOf(Row.RECORD, parts);
            }
            case Class<?> type -> row(Row.TYPE, add(type.getName()));
            case List<?> list -> rowOf(Row.LIST, list);
            case Enum<?> term -> row(Row.TERM, add(term.getDeclaringClass()), term.ordinal());
            case Boolean flag -> row(Row.BOOLEAN, flag ? 1 : 0);
            case Integer number -> row(Row.INTEGER, number);
            case Long number -> wide(Row.LONG, number, 0);
            case Double number -> wide(Row.DOUBLE, Double.doubleToLongBits(number), 0);
            case Instant time -> wide(Row.INSTANT, time.getEpochSecond(), time.getNano());
            case LocalDate day -> wide(Row.DATE, day.toEpochDay(), 0);
            case Map<?, ?> map -> {
                List<@Nullable Object> parts = new ArrayList<>();
                map.forEach((key, item) -> Collections.addAll(parts, key, item));
                yield rowOf(Row.MAP, parts);
            }
            case Snapshot records ->
                rowOf(
                        Row.SNAPSHOT,
                        Arrays.stream(Section.values())
                                .flatMap(section -> records.all(section.type()).stream())
                                .toList());
            default -> throw new IllegalArgumentException("The cache cannot hold a " + value.getClass());
        };
    }

    private int rowOf(Row kind, List<?> parts) {
        int[] earlier = new int[parts.size()];
        int next = 0;
        for (Object part : parts) {
            earlier[next++] = add(part);
        }
        return row(kind, earlier);
    }

    private int wide(Row kind, long number, int more) {
        return row(kind, (int) (number >>> Integer.SIZE), (int) number, more);
    }

    private int row(Row kind, int... cells) {
        int[] row = new int[2 + cells.length];
        row[0] = kind.ordinal();
        row[1] = cells.length;
        System.arraycopy(cells, 0, row, 2, cells.length);
        Integer known = rows.putIfAbsent(IntBuffer.wrap(row), rows.size());
        numbers += known == null ? row.length : 0;
        return known == null ? rows.size() - 1 : known;
    }

    /** A record's type is read as its constructor, and a term's as its constants. */
    @SuppressWarnings("NullAway")
    private static @Nullable Object valueOf(Row kind, int[] cells, @Nullable Object[] values, String text)
            throws ReflectiveOperationException {
        return switch (kind) {
            case NULL -> null;
            case TEXT -> text.substring(cells[0], cells[1]);
            case BOOLEAN -> cells[0] == 1;
            case INTEGER -> cells[0];
            case LONG -> wideIn(cells);
            case DOUBLE -> Double.longBitsToDouble(wideIn(cells));
            case INSTANT -> Instant.ofEpochSecond(wideIn(cells), cells[2]);
            case DATE -> LocalDate.ofEpochDay(wideIn(cells));
            case TYPE -> {
                Class<?> type = Class.forName((String) values[cells[0]]);
                yield type.isEnum() ? type.getEnumConstants() : Records.constructor(type);
            }
            case TERM -> ((Object[]) values[cells[0]])[cells[1]];
            case RECORD ->
                ((Constructor<?>) values[cells[cells.length - 1]])
                        .newInstance(partsIn(cells, cells.length - 1, values));
            case LIST -> Collections.unmodifiableList(Arrays.asList(partsIn(cells, cells.length, values)));
            case MAP -> {
                Map<Object, Object> map = new LinkedHashMap<>();
                for (int i = 0; i < cells.length; i += 2) {
                    map.put(values[cells[i]], values[cells[i + 1]]);
                }
                yield Collections.unmodifiableMap(map);
            }
            case SNAPSHOT ->
                Snapshot.of(Arrays.asList(
                        Arrays.copyOf(partsIn(cells, cells.length, values), cells.length, Entry[].class)));
        };
    }

    private static long wideIn(int[] cells) {
        return ((long) cells[0] << Integer.SIZE) | Integer.toUnsignedLong(cells[1]);
    }

    private static @Nullable Object[] partsIn(int[] cells, int count, @Nullable Object[] values) {
        @Nullable Object[] parts = new Object[count];
        for (int i = 0; i < count; i++) {
            parts[i] = values[cells[i]];
        }
        return parts;
    }
}
