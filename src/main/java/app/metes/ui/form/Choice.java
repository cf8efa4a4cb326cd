package app.metes.ui.form;

import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.record.Keyed;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value that can be picked, with its name on screen. */
public record Choice<V>(@Nullable V value, String text) {
    public static <T extends Term> List<Choice<T>> terms(T[] terms) {
        return Arrays.stream(terms)
                .map(term -> new Choice<>(term, term.title()))
                .toList();
    }

    public static List<Choice<Key>> records(List<? extends Keyed> records) {
        return records.stream()
                .map(entry -> new Choice<>(entry.key(), RecordWording.keyAndTitle(entry)))
                .toList();
    }

    public static List<Choice<String>> texts(List<String> texts) {
        return texts.stream().distinct().map(text -> new Choice<>(text, text)).toList();
    }

    /** The name of a value among these choices, or the value itself where it is no longer one of them. */
    static <V> String nameOf(V value, List<Choice<V>> choices) {
        return choices.stream()
                .filter(choice -> value.equals(choice.value()))
                .map(Choice::text)
                .findFirst()
                .orElseGet(value::toString);
    }

    @Override
    public String toString() {
        return text;
    }
}
