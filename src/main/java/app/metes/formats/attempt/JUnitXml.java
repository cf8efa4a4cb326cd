package app.metes.formats.attempt;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.fact.ProbeResult;
import app.metes.text.XmlElement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** JUnit XML, as Surefire, pytest, TestNG and most other runners write it. */
public final class JUnitXml extends Format {
    private static final Pattern SECONDS = Pattern.compile("\\d{1,6}(?:\\.\\d++)?");

    public JUnitXml() {
        super(FormatDescriptor.of("junit", "JUnit XML report")
                .about(
                        "`pytest --junitxml=report.xml`, Surefire and others",
                        "An attempt for each result that names one of your tests.")
                .by(sample -> sample.xmlRoot().matches("testsuites?")));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var attempts = new TestAttempts(document, reading);
        readSuite(XmlElement.parse(document.xml(), document.name()), "", attempts);
        attempts.finish();
    }

    /** A test with no time of its own starts when those before it in its suite have ended. */
    private static void readSuite(XmlElement suite, String outerStart, TestAttempts attempts) {
        String start = suite.attributes().getOrDefault("timestamp", outerStart);
        Duration elapsed = Duration.ZERO;
        for (XmlElement test : suite.all("testcase")) {
            List<String> cases =
                    attempts.casesNamed(caseProperty(test), test.attribute("name"), test.attribute("classname"));
            if (!cases.isEmpty()) {
                boolean stamped = !test.attribute("timestamp").isEmpty();
                Instant at = attempts.time(stamped ? test.attribute("timestamp") : start, test.place());
                readTest(test, cases, at == null || stamped ? at : at.plus(elapsed), attempts);
            }
            if (SECONDS.matcher(test.attribute("time")).matches()) {
                elapsed = elapsed.plusMillis(Math.round(Double.parseDouble(test.attribute("time")) * 1000));
            }
        }
        suite.all("testsuite").forEach(inner -> readSuite(inner, start, attempts));
    }

    /** Each failed run of a flaky test is an attempt too. Stack traces are left out, since they quote the test's source. */
    private static void readTest(XmlElement test, List<String> cases, @Nullable Instant at, TestAttempts attempts) {
        boolean ended = false;
        for (XmlElement part : test.children()) {
            ProbeResult.Result result = switch (part.name()) {
                case "failure", "flakyFailure", "rerunFailure" -> TestAttempts.failure(diagnosis(part));
                case "error", "flakyError", "rerunError" -> ProbeResult.Result.ERROR;
                case "skipped" -> ProbeResult.Result.SKIPPED;
                default -> null;
            };
            if (result != null) {
                boolean last = !ended && !part.name().startsWith("flaky");
                String message =
                        result == ProbeResult.Result.ALLOWED ? part.attribute("message") : part.attribute("type");
                attempts.add(cases, at, result, message + "\n" + printed(last ? test : part), part.place());
                ended |= last;
            }
        }
        if (!ended) {
            boolean ran = !test.attribute("status").matches("notrun|disabled|skipped");
            attempts.add(
                    cases,
                    at,
                    ran ? ProbeResult.Result.DENIED : ProbeResult.Result.SKIPPED,
                    printed(test),
                    test.place());
        }
    }

    private static String diagnosis(XmlElement failure) {
        String type = failure.attribute("type");
        return type.matches(".*(Error|Exception)")
                ? type
                : type + "\n" + failure.attribute("message") + "\n" + failure.text();
    }

    private static String printed(XmlElement element) {
        return element.children().stream()
                .filter(child -> child.name().startsWith("system-"))
                .map(XmlElement::text)
                .collect(Collectors.joining("\n"));
    }

    private static String caseProperty(XmlElement test) {
        return test.all("properties").stream()
                .flatMap(properties -> properties.all("property").stream())
                .filter(property -> property.attribute("name").equalsIgnoreCase("case"))
                .map(property -> "case=" + property.attribute("value"))
                .collect(Collectors.joining(" "));
    }
}
