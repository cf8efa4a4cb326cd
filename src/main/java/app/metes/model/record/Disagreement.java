package app.metes.model.record;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where people differ. It stays in the record after it is resolved. One that came from a reviewer's signed objection
 * takes only {@code positions}, {@code resolution} and {@code cites}.
 *
 * @param about any record's key, or an interface's
 * @param question what people differ on
 * @param disputes what is in doubt; unstated, {@code wording}. Only {@code intent} or {@code validity} can set a
 *     crossing or a finding aside
 * @param material whether it bears on the conclusion; one about intent or validity always does
 * @param objection where it came from a signed reply
 * @param positions what each side holds
 * @param resolution how it ended
 */
public record Disagreement(
        Key key,
        @Nullable Key about,
        @Nullable String question,
        @Nullable Matter disputes,
        boolean material,
        @Nullable Objection objection,
        List<Position> positions,
        @Nullable Resolution resolution,
        List<Citation> cites)
        implements Keyed {
    public enum Matter implements Term {
        INTENT("whether the behaviour was meant"),
        VALIDITY("whether the test was sound"),
        SEVERITY("how much it matters"),
        COVERAGE("whether enough was examined"),
        WORDING("how it is put");

        private final String question;

        Matter(String question) {
            this.question = question;
        }

        /** Such as "Severity: how much it matters". */
        public String question() {
            return title() + ": " + question;
        }

        /** Whether a reviewer's objection of this kind keeps the claim from being supported while it is open. */
        public boolean doubtsTheClaim() {
            return this != SEVERITY && this != WORDING;
        }
    }

    /**
     * A reviewer's signed words. They can be answered, and never changed.
     *
     * @param comment its key in the reply
     * @param by the name in the reviewer's certificate
     * @param to the key of what it is about, as that was when it was signed
     */
    public record Objection(String comment, String by, String fingerprint, String to, String says) {}

    /**
     * @param by who holds it
     * @param says what they say
     */
    public record Position(@Nullable String by, @Nullable String says, List<Citation> cites) {}

    /**
     * @param as the kind of ending
     * @param by who resolved it
     * @param says the grounds
     */
    public record Resolution(
            @Nullable Ending as,
            @Nullable String by,
            @Nullable String says) {}

    public enum Ending implements Term {
        SETTLED,
        DEFECT,
        INTENDED,
        INVALID_TEST
    }

    /** Only a doubt of what was intended, or of whether the test was valid, can set a crossing or a finding aside. */
    public boolean canSetAside() {
        return disputes == Matter.INTENT || disputes == Matter.VALIDITY;
    }

    public boolean bearsOnConclusion() {
        return material || canSetAside();
    }

    public boolean open() {
        return resolution == null || resolution.as() == null;
    }

    public boolean closedUnanswered() {
        return resolution != null
                && !open()
                && !English.filled(resolution.says())
                && positions.stream().noneMatch(position -> English.filled(position.says()));
    }
}
