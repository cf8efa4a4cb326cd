package app.metes.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** A record's label, such as {@code C1}, unique in its engagement. The store keeps references by hidden id, so a key can be renamed. */
public record Key(@JsonValue String text) implements Comparable<Key>, Records.Name {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Key {}

    public static Key of(String text) {
        return new Key(text);
    }

    @Override
    public int compareTo(Key other) {
        return NaturalOrder.compare(text, other.text);
    }

    @Override
    public String toString() {
        return text;
    }
}
