package app.metes.formats.attempt;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.fact.Place;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.Warning;
import app.metes.text.Times;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns the tests that name a case into attempts. Such a test asserts that the sandbox refuses something, so a pass
 * reports a denial and a failed assertion reports that it was allowed.
 */
final class TestAttempts {
    private static final List<Pattern> CASE_KEYS = List.of(
            Pattern.compile("(?i)\\bcase=([\\w.-]*+)"),
            Pattern.compile("\\[([A-Za-z][A-Za-z_.-]*+\\d[\\w.-]*+)]"),
            Pattern.compile("((?<![A-Z0-9])C\\d++|(?<![A-Za-z0-9])c\\d++)(?![a-z])"));
    private static final Pattern THROWN = Pattern.compile(
            "(?m)^[ \\t]*+(?:E ++|#[ \\t]*+|(?:name|type|error): ['\"]?)?([\\w.$]{1,200}(?:Error|Exception|Expired))\\b");
    private static final Pattern ASSERTION = Pattern.compile("(?i)assert|expectation|comparison|failures");
    private static final Pattern TIMEOUT =
            Pattern.compile("(?i)timed out after|timeout (?:of |>)|testTimeoutFailure|timeout!");

    private static final int MOST_CASES = 20;

    private final Document document;
    private final ReadingBuilder reading;
    private long unnamed;
    private @Nullable Warning untimed;

    TestAttempts(Document document, ReadingBuilder reading) {
        this.document = document;
        this.reading = reading;
    }

    /** Runners also call it a failure when a test hangs or throws, which shows nothing about the boundary. */
    static ProbeResult.Result failure(String diagnosis) {
        List<String> thrown =
                THROWN.matcher(diagnosis).results().map(found -> found.group(1)).toList();
        boolean asserted = thrown.isEmpty()
                ? !TIMEOUT.matcher(diagnosis).find()
                : thrown.stream().anyMatch(name -> ASSERTION.matcher(name).find());
        return asserted ? ProbeResult.Result.ALLOWED : ProbeResult.Result.ERROR;
    }

    /** Counts a test, and gives the keys in the first of its names that holds any. */
    List<String> casesNamed(String... names) {
        reading.record();
        for (String name : names) {
            for (Pattern form : CASE_KEYS) {
                List<String> keys = form.matcher(name)
                        .results()
                        .map(found -> found.group(1).replaceFirst("^c(\\d+)$", "C$1"))
                        .filter(key -> !key.isEmpty())
                        .distinct()
                        .limit(MOST_CASES)
                        .toList();
                if (!keys.isEmpty()) {
                    return keys;
                }
            }
        }
        unnamed++;
        return List.of();
    }

    /** @param written the time as the file gives it, or empty */
    @Nullable
    Instant time(String written, Place place) {
        Times.Result time = written.isBlank() ? null : document.time(written);
        if (time != null && time.instant() != null) {
            return time.instant();
        }
        if (untimed == null) {
            untimed = time == null
                    ? new Warning(place, "The test has no time.")
                    : new Warning(place, time.problem(), time.remedy());
        }
        return null;
    }

    void add(List<String> cases, @Nullable Instant at, ProbeResult.Result result, String output, Place place) {
        cases.forEach(key -> reading.add(new ProbeResult(
                key,
                at,
                result,
                null,
                null,
                null,
                output.isBlank() ? null : output.strip(),
                null,
                place,
                null,
                null,
                null,
                false)));
    }

    void finish() {
        if (untimed != null) {
            reading.warn(new Warning(
                    untimed.place(),
                    untimed.text() + " No host record can match an attempt with no time.",
                    untimed.remedy()));
        }
        if (unnamed > 0) {
            reading.warn(
                    Place.WHOLE_FILE,
                    (unnamed == 1 ? "1 test names" : unnamed + " tests name")
                            + " no case. To make a test an attempt, put C12, [KEY] or case=KEY in its name.");
        }
    }
}
