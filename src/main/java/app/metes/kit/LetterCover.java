package app.metes.kit;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.record.Authority;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** When the signed letters let a kit's tests run. The authority decides what the kit does, and may have grown since. */
final class LetterCover {
    private record Period(Instant from, Instant until) {
        static Period of(Authority authority) {
            return new Period(Objects.requireNonNull(authority.from()), Objects.requireNonNull(authority.until()));
        }

        boolean holdsRestOf(Period other, Instant now) {
            return !until.isBefore(other.until) && !from.isAfter(other.from.isAfter(now) ? other.from : now);
        }

        String words() {
            return "from " + English.time(from) + " until " + English.time(until);
        }
    }

    private record Times(List<Period> signed, List<Period> granted) {}

    private final Map<Times, List<Key>> tests = new LinkedHashMap<>();
    private final Key revision;

    LetterCover(List<SignedLetter> letters, List<KitCase> cases, Key revision) {
        this.revision = revision;
        for (KitCase one : cases) {
            List<Period> signed = letters.stream()
                    .filter(letter -> !letter.selfSigned())
                    .flatMap(letter -> Stream.ofNullable(letter.granted()))
                    .filter(granted -> granted.from() != null
                            && granted.covers(one.tested().key(), revision, granted.from()))
                    .map(granted ->
                            new Period(Objects.requireNonNull(granted.from()), Objects.requireNonNull(granted.until())))
                    .distinct()
                    .toList();
            tests.computeIfAbsent(
                            new Times(
                                    signed,
                                    one.authorities().stream().map(Period::of).toList()),
                            _ -> new ArrayList<>())
                    .add(one.tested().key());
        }
    }

    /** For whoever writes the kit, as sentences. */
    List<String> warnings(Instant now) {
        List<String> warnings = new ArrayList<>();
        tests.forEach((times, keys) -> {
            List<Period> left = times.granted.stream()
                    .filter(period -> period.until.isAfter(now))
                    .toList();
            if (left.isEmpty()) {
                warnings.add("The authority for " + English.list(keys) + " has ended, so the kit will refuse to run "
                        + (keys.size() == 1 ? "it." : "them."));
            } else if (times.signed.isEmpty()) {
                warnings.add("No signed letter covers " + English.list(keys) + " on revision " + revision + ".");
            } else if (!left.stream()
                    .allMatch(period -> times.signed.stream().anyMatch(one -> one.holdsRestOf(period, now)))) {
                warnings.add("The signed letter covers " + English.list(keys) + " only "
                        + English.list(times.signed.stream().map(Period::words).toList())
                        + ". The kit can also run outside that time.");
            }
        });
        return List.copyOf(warnings);
    }

    /** The lines by which run.sh asks the same of the moment at which it runs. */
    List<String> checks() {
        return tests.entrySet().stream()
                .map(same -> Shell.call("signed", English.list(same.getValue()))
                        + same.getKey().signed.stream()
                                .map(one -> " " + one.from.getEpochSecond() + " " + one.until.getEpochSecond())
                                .collect(Collectors.joining()))
                .toList();
    }
}
