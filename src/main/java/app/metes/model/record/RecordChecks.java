package app.metes.model.record;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.fact.Errnos;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a record must satisfy, wherever it is written. */
public final class RecordChecks {
    private static final Pattern PLAIN_KEY = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._-]{0,63}");

    private static final String STAYS =
            "A retraction cannot be changed. Answer it with a review, or import its evidence again.";

    private static final String SIGNED =
            "A reviewer's signed words come only from their reply, and cannot be changed or removed. Answer them with a position or a resolution.";

    private RecordChecks() {}

    /** Release 1 took any key from a plan, so an odd one is warned of and still works. */
    public static Optional<String> oddKey(Key key) {
        return PLAIN_KEY.matcher(key.text()).matches()
                ? Optional.empty()
                : Optional.of("Use letters, digits, dots and hyphens in a key, such as C12.");
    }

    /** An errno that means something else would let a case hold for the wrong reason. */
    public static Optional<String> wrongAbsence(List<String> errnos) {
        return errnos.stream()
                .filter(errno -> !Errnos.meansAbsence(errno))
                .findFirst()
                .map(errno -> errno + " does not mean absence. Use one such as ENOENT, ECONNREFUSED or ENETUNREACH.");
    }

    /** Why the edit must be refused. A fault that the record already had does not stand in its way. */
    public static Optional<String> refusal(Edit edit) {
        return switch (edit) {
            case Edit.Add(Case added) -> wrongAbsence(added.absence());
            case Edit.Update(Case before, Case after) ->
                wrongAbsence(after.absence().stream()
                        .filter(errno -> !before.absence().contains(errno))
                        .toList());
            case Edit.Update(Retraction before, Retraction after) when !before.equals(after) -> Optional.of(STAYS);
            case Edit.Update(MaskedSecret before, MaskedSecret after)
            when !before.equals(after) -> Optional.of("A masked secret cannot be changed.");
            case Edit.Remove(Retraction _) -> Optional.of(STAYS);
            case Edit.Add(Reply _), Edit.Update(Reply _, Entry _), Edit.Remove(Reply _) -> Optional.of(SIGNED);
            case Edit.Add(Disagreement added) when added.objection() != null -> Optional.of(SIGNED);
            case Edit.Remove(Disagreement removed) when removed.objection() != null -> Optional.of(SIGNED);
            case Edit.Update(Disagreement before, Disagreement after)
            when before.objection() != null || after.objection() != null -> beyondAnswering(before, after);
            default -> Optional.empty();
        };
    }

    /** What is wrong with a record that is kept all the same. */
    public static Optional<String> warning(Entry entry) {
        Optional<String> ofKey =
                entry instanceof Keyed keyed && !(entry instanceof Review) ? oddKey(keyed.key()) : Optional.empty();
        return entry instanceof Case tested ? wrongAbsence(tested.absence()).or(() -> ofKey) : ofKey;
    }

    private static Optional<String> beyondAnswering(Disagreement before, Disagreement after) {
        Disagreement.Objection signed = before.objection();
        Disagreement answered = new Disagreement(
                after.key(),
                before.about(),
                before.question(),
                before.disputes(),
                before.material(),
                signed,
                after.positions(),
                after.resolution(),
                after.cites());
        if (signed == null || !answered.equals(after)) {
            return Optional.of(SIGNED);
        }
        if (after.closedUnanswered() && !before.closedUnanswered()) {
            return Optional.of(
                    "A signed objection is resolved only with an answer. Give your position or the reason first.");
        }
        return timesNamed(signed.by(), after) > timesNamed(signed.by(), before)
                ? Optional.of("Only a signed reply speaks for " + signed.by()
                        + " here. Give your answer under your own name.")
                : Optional.empty();
    }

    private static long timesNamed(String name, Disagreement entry) {
        return Stream.concat(
                        entry.positions().stream().map(Disagreement.Position::by),
                        Stream.ofNullable(entry.resolution()).map(Disagreement.Resolution::by))
                .filter(by -> name.equalsIgnoreCase(English.or(by, "")))
                .count();
    }
}
