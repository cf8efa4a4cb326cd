package app.metes.workbench.edit;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Authority;
import app.metes.model.record.Edit;
import app.metes.model.record.Frame;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.Snapshot;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Once the work has begun, whatever is taken out of an authority or of the claim leaves a trace. */
public final class Amendments {
    private Amendments() {}

    /** The same edits, with an amendment for all that they take out of such an authority. */
    public static List<Edit> recorded(Snapshot records, List<Edit> edits) {
        return edits.stream()
                .map(edit -> switch (edit) {
                    case Edit.Update(Authority before, Authority after)
                    when isInUse(records, before) -> new Edit.Update(before, amended(before, after));
                    case Edit.Remove(Authority gone)
                    when isInUse(records, gone) -> new Edit.Update(gone, amended(gone, keeping(gone, _ -> false)));
                    case Edit.Update(Frame before, Frame after)
                    when !records.evidence().isEmpty() -> new Edit.Update(before, amended(before, after));
                    default -> edit;
                })
                .toList();
    }

    /** Whether an attempt at one of its cases was imported or recorded, now or before an amendment. */
    public static boolean isInUse(Snapshot records, Authority authority) {
        Stream<Key> imported = records.evidence().stream()
                .filter(item -> authority.covers(records, item.revision()))
                .flatMap(item -> item.bindings().stream())
                .map(binding -> binding.caseKey());
        Stream<Key> byHand = records.all(ManualAttempt.class).stream()
                .filter(attempt -> authority.covers(
                        records,
                        Objects.requireNonNullElse(
                                attempt.revision(), records.firstRevision().key())))
                .map(ManualAttempt::caseKey)
                .filter(Objects::nonNull);
        return !authority.amendments().isEmpty()
                || Stream.concat(imported, byHand).anyMatch(authority.cases()::contains);
    }

    private static Frame amended(Frame before, Frame after) {
        List<String> claimed = after.claimed().stream().map(Protection::id).toList();
        List<Authority.Amendment> all = new ArrayList<>(after.amendments());
        Stream.concat(
                        before.amendments().stream(),
                        before.claimed().stream().map(one -> new Authority.Amendment(one.id(), null, null, null)))
                .filter(due -> !claimed.contains(due.removes()) && !removed(all).contains(due.removes()))
                .forEach(all::add);
        // What is claimed again has not been taken out.
        all.removeIf(amendment -> claimed.contains(amendment.removes()));
        return Records.with(after, Frame::amendments, all);
    }

    private static Authority amended(Authority before, Authority written) {
        List<String> earlier = removed(before.amendments());
        List<String> newlyNamed = removed(written.amendments()).stream()
                .filter(name -> !earlier.contains(name))
                .toList();
        Authority after = keeping(written, name -> !newlyNamed.contains(name));
        List<Authority.Amendment> all = new ArrayList<>(after.amendments());
        Stream<Authority.Amendment> taken =
                granted(before).map(name -> new Authority.Amendment(name, null, null, null));
        Stream<Authority.Amendment> times = Stream.of(
                new Authority.Amendment(Authority.Amendment.FROM, null, null, before.from()),
                new Authority.Amendment(Authority.Amendment.UNTIL, null, null, before.until()));
        for (Authority.Amendment due : Stream.of(before.amendments().stream(), taken, times)
                .flatMap(part -> part)
                .filter(one -> isInEffect(one, after))
                .toList()) {
            int at = removed(all).indexOf(due.removes());
            if (at < 0) {
                all.add(due);
            } else if (all.get(at).was() == null) {
                all.set(at, Records.with(all.get(at), Authority.Amendment::was, due.was()));
            }
        }
        // What was put back before anybody explained its removal was a slip.
        all.removeIf(amendment ->
                amendment.reason() == null && earlier.contains(amendment.removes()) && !isInEffect(amendment, after));
        return Records.with(after, Authority::amendments, all);
    }

    private static boolean isInEffect(Authority.Amendment amendment, Authority authority) {
        Instant was = amendment.was();
        return switch (amendment.removes()) {
            case Authority.Amendment.FROM ->
                was != null && (authority.from() == null || authority.from().isAfter(was));
            case Authority.Amendment.UNTIL ->
                was != null && (authority.until() == null || authority.until().isBefore(was));
            default -> granted(authority).noneMatch(amendment.removes()::equals);
        };
    }

    private static Stream<String> granted(Authority authority) {
        return Stream.of(
                        authority.cases(),
                        authority.interfaces(),
                        authority.revisions(),
                        authority.coversRetests() ? List.of(Authority.Amendment.RETESTS) : List.of())
                .flatMap(List::stream)
                .map(Object::toString);
    }

    private static List<String> removed(List<Authority.Amendment> amendments) {
        return amendments.stream().map(Authority.Amendment::removes).toList();
    }

    private static Authority keeping(Authority authority, Predicate<String> kept) {
        Authority fewer = Records.with(authority, Authority::cases, keeping(authority.cases(), kept));
        fewer = Records.with(fewer, Authority::interfaces, keeping(authority.interfaces(), kept));
        fewer = Records.with(
                fewer, Authority::coversRetests, authority.coversRetests() && kept.test(Authority.Amendment.RETESTS));
        return Records.with(fewer, Authority::revisions, keeping(authority.revisions(), kept));
    }

    private static <T> List<T> keeping(List<T> keys, Predicate<String> kept) {
        return keys.stream().filter(key -> kept.test(key.toString())).toList();
    }
}
