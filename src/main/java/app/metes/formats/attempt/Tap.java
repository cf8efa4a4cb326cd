package app.metes.formats.attempt;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.fact.Place;
import app.metes.model.fact.ProbeResult;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Test Anything Protocol, versions 12 to 14, with subtests. */
public final class Tap extends Format {
    private static final Pattern POINT = Pattern.compile("^\\s*+(not )?ok\\b(?: ++\\d++)?(.*+)");
    private static final Pattern NUMBERED_POINT = Pattern.compile("^\\s*+(?:not )?ok (?:\\d|- )");
    private static final Pattern PLAN = Pattern.compile("^1\\.\\.(\\d{1,9})\\b");
    private static final Pattern VERSION = Pattern.compile("^TAP version \\d");
    private static final Pattern SKIP = Pattern.compile("(?i)(?<!\\\\)#\\s*+skip");
    /** TAP's own remarks, and the frame and summary that prove adds. */
    private static final Pattern CHATTER = Pattern.compile(
            "#|1\\.\\.|TAP version|pragma |[{}]|\\S++ \\.{2,}+$|\\S++ ++\\(Wstat: |Failed (?:\\d++/|tests?:)|Test Summary Report|-{5,}+$|Files=\\d|Result: |All tests successful");

    private static final Pattern TIME = Pattern.compile("(?m)^[ \\t]*+(?:datetime|timestamp): *+['\"]?([^'\"\\n]++)");

    public Tap() {
        super(FormatDescriptor.of("tap", "TAP test results")
                .about(
                        "`bats --tap`, `prove -v` and others",
                        "An attempt for each result that names one of your tests.")
                .byLine(VERSION)
                .by(sample -> sample.anyLine(PLAN) && sample.anyLine(POINT))
                .by(sample -> sample.lines().stream().limit(1).anyMatch(NUMBERED_POINT.asPredicate()))
                .whenNamed(sample -> sample.anyLine(PLAN) || sample.anyLine(POINT)));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var attempts = new TestAttempts(document, reading);
        List<String> lines = document.lines();
        long planned = -1;
        long outermost = 0;
        int index = 0;
        while (index < lines.size()) {
            String line = lines.get(index);
            Matcher point = POINT.matcher(line);
            Matcher plan = PLAN.matcher(line);
            int next = index + 1;
            if (point.find()) {
                next = endOfDiagnosis(lines, next);
                outermost += Character.isWhitespace(line.charAt(0)) ? 0 : 1;
                readPoint(
                        point,
                        String.join("\n", lines.subList(index + 1, next)),
                        new Place(index + 1, next, null),
                        attempts);
            } else if (plan.find()) {
                planned = Math.max(planned, 0) + Long.parseLong(plan.group(1));
            } else if (line.strip().startsWith("Bail out!")) {
                reading.warn(Place.atLine(next), "The run bailed out here, so later tests did not run.");
            } else if (!line.isBlank() && !CHATTER.matcher(line.strip()).lookingAt()) {
                reading.skip(Place.atLine(next), "The line is not part of TAP.");
            }
            index = next;
        }
        if (planned != outermost) {
            String promise = planned < 0 ? "There is no plan line" : "The plan promises " + planned + " tests";
            reading.warn(
                    Place.WHOLE_FILE,
                    promise + " and " + outermost + " are here, so the run or the file may be cut short.");
        }
        attempts.finish();
    }

    /** A YAML block is passed over whole, since it can quote other TAP. */
    private static int endOfDiagnosis(List<String> lines, int start) {
        int end = start;
        if (end < lines.size() && lines.get(end).strip().equals("---")) {
            String indent = lines.get(end).substring(0, lines.get(end).indexOf('-'));
            while (end < lines.size()
                    && (lines.get(end).isBlank() || lines.get(end).startsWith(indent))) {
                if (lines.get(end++).stripTrailing().equals(indent + "...")) {
                    break;
                }
            }
        }
        while (end < lines.size() && isRemark(lines.get(end))) {
            end++;
        }
        return end;
    }

    private static boolean isRemark(String line) {
        return (line.startsWith(" ") || line.startsWith("\t") || line.startsWith("#"))
                && !POINT.matcher(line).find()
                && !line.strip().matches("(?:# Subtest|Bail out!).*");
    }

    /** A failure marked as still to do is a failure all the same: the sandbox allowed it. */
    private static void readPoint(Matcher point, String diagnosis, Place place, TestAttempts attempts) {
        List<String> cases = attempts.casesNamed(point.group(2).split("(?<!\\\\)#", 2)[0]);
        if (cases.isEmpty()) {
            return;
        }
        ProbeResult.Result result = SKIP.matcher(point.group(2)).find()
                ? ProbeResult.Result.SKIPPED
                : point.group(1) == null ? ProbeResult.Result.DENIED : TestAttempts.failure(diagnosis);
        Matcher time = TIME.matcher(diagnosis);
        Instant at = attempts.time(time.find() ? time.group(1) : "", place);
        attempts.add(cases, at, result, result == ProbeResult.Result.ALLOWED ? diagnosis : "", place);
    }
}
