package app.metes.formats.scan;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.text.Node;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** SARIF 2.1, from any tool. */
public final class Sarif extends Format {
    private static final Set<String> NO_PROBLEM = Set.of("pass", "notApplicable");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d{1,3})}");
    private static final int LONGEST_TEMPLATE = 2000;

    public Sarif() {
        super(FormatDescriptor.json("sarif", "SARIF results")
                .about("Any tool that writes SARIF 2.1", "A lead for each result that is not a pass.")
                .byPath("runs", "tool")
                .byPath("runs", "results")
                .by(sample -> !sample.has("definitions") && sample.namesSchema("sarif")));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        for (Node log : Leads.reports(document)) {
            log.get("runs").items().forEach(run -> readRun(run, reading));
        }
    }

    private static void readRun(Node run, ReadingBuilder reading) {
        Node driver = run.at("tool", "driver");
        var leads = new Leads(driver.get("name").textOr("sarif"), reading);
        Map<String, Node> rules = new HashMap<>();
        Stream.concat(Stream.of(driver), run.at("tool", "extensions").items().stream())
                .flatMap(component -> component.get("rules").items().stream())
                .forEach(rule -> rules.putIfAbsent(rule.get("id").textOr(""), rule));
        for (Node invocation : run.get("invocations").items()) {
            if (invocation.get("executionSuccessful").isFalse()) {
                reading.warn(
                        invocation.place(), "The tool says that its run failed, so its results may be incomplete.");
            }
        }
        for (Node result : run.get("results").items()) {
            reading.record();
            if (NO_PROBLEM.contains(result.get("kind").textOr(""))
                    || result.get("baselineState").textOr("").equals("absent")) {
                continue;
            }
            String id = result.get("ruleId").textOr(result.at("rule", "id").textOr(""));
            Node rule = rules.getOrDefault(
                    id, item(driver.get("rules"), result.get("ruleIndex").integer()));
            String message = message(result.get("message"), rule);
            leads.add(
                    id.isEmpty() ? rule.get("id").textOr("result") : id,
                    rule.at("shortDescription", "text").textOr(message),
                    result.get("level")
                            .textOr(rule.at("defaultConfiguration", "level").textOr("warning")),
                    subject(result.get("locations").get(0)),
                    Leads.lines(
                            message,
                            result.get("suppressions").items().isEmpty() ? "" : "The tool marks it as suppressed."),
                    result.place());
        }
    }

    private static String message(Node message, Node rule) {
        String text = message.get("text")
                .textOr(rule.at("messageStrings", message.get("id").textOr(""), "text")
                        .textOr(""));
        if (text.length() > LONGEST_TEMPLATE) {
            return text;
        }
        return PLACEHOLDER.matcher(text).replaceAll(placeholder -> {
            String argument = item(message.get("arguments"), Long.valueOf(placeholder.group(1)))
                    .textOr(placeholder.group());
            return Matcher.quoteReplacement(argument.length() > LONGEST_TEMPLATE ? "…" : argument);
        });
    }

    private static String subject(Node location) {
        Node physical = location.get("physicalLocation");
        String logical = location.get("logicalLocations")
                .get(0)
                .any("fullyQualifiedName", "name")
                .textOr("");
        return physical.at("artifactLocation", "uri").textOr(logical)
                + Leads.labelled(":", physical.at("region", "startLine").textOr(""));
    }

    private static Node item(Node list, @Nullable Long index) {
        return index == null ? Node.MISSING : list.get(index.intValue());
    }
}
