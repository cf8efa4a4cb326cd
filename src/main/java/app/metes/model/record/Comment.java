package app.metes.model.record;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.fact.Place;
import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A remark on a verdict, a record or lines of evidence. It is no part of the report. Its name is only typed: what a reviewer signed
 * is read from a {@link Reply}.
 *
 * @param about the key of a verdict or a record
 * @param seen the digest of what that then said, by which a mark lapses
 * @param mark null for a plain comment or an answer
 * @param disputes of an objection
 * @param lines of the evidence that it is about
 * @param answers the key of the comment that it answers
 */
public record Comment(
        Key key,
        String about,
        String seen,
        @Nullable Stance mark,
        Disagreement.@Nullable Matter disputes,
        @Nullable String says,
        @Nullable Place lines,
        @Nullable String answers,
        String by,
        Instant at)
        implements Keyed {
    public static final int LONGEST = 8000;

    public enum Stance implements Term {
        AGREE("Agreed"),
        ASK("Asked"),
        OBJECT("Objected");

        private final String title;

        Stance(String title) {
            this.title = title;
        }

        @Override
        public String title() {
            return title;
        }
    }

    /** Whether it has all that a comment of its kind needs. One that was read from a file may not. */
    @JsonIgnore
    public boolean isWhole() {
        return Stream.of(key, about, seen, by, at).allMatch(Objects::nonNull)
                && label().matches("[\\w-]{1,40}")
                // Masking may lengthen the words.
                && English.or(says, "").length() <= 2 * LONGEST
                && (mark == Stance.AGREE || English.filled(says))
                && (mark == Stance.OBJECT) == (disputes != null);
    }
}
