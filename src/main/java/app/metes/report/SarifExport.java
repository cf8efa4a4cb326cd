package app.metes.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Digests;
import app.metes.model.Product;
import app.metes.model.Term;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Place;
import app.metes.model.record.Finding;
import app.metes.model.record.Outcome;
import app.metes.model.record.Reference;
import app.metes.plan.Json;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The assessment as SARIF 2.1.0. Only a standing crossing or finding is a failure, and only a case that holds is a pass. */
public final class SarifExport {
    private enum Rule implements Term {
        FINDING("Something that the owner should act on."),
        CASE("A condition that was tried with a harmless marker."),
        INTERFACE("An interface that lies outside the conclusion."),
        SIGN("A sign of a crossing that nobody has explained.");

        private final String description;

        Rule(String description) {
            this.description = description;
        }
    }

    private enum Grade {
        ERROR("fail", "error"),
        WARNING("fail", "warning"),
        NOTE("fail", "note"),
        PASS("pass", "none"),
        OPEN("open", "none"),
        REVIEW("review", "none"),
        INFORMATIONAL("informational", "none");

        private final String kind;
        private final String level;

        Grade(String kind, String level) {
            this.kind = kind;
            this.level = level;
        }
    }

    private final HandOver handOver;
    private final ObjectNode log = Json.MAPPER.createObjectNode();
    private final ArrayNode results;
    private final Map<String, Integer> artifacts = new HashMap<>();

    private SarifExport(HandOver handOver) {
        this.handOver = handOver;
        Assessment assessment = handOver.assessment();
        log.put("$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json")
                .put("version", "2.1.0");
        ObjectNode run = log.putArray("runs").addObject();
        ArrayNode rules = run.putObject("tool")
                .putObject("driver")
                .put("name", "Metes")
                .put("version", Product.VERSION)
                .putArray("rules");
        for (Rule rule : Rule.values()) {
            rules.addObject().put("id", rule.id()).putObject("shortDescription").put("text", rule.description);
        }
        ObjectNode protections = run.putObject("properties")
                .put("revision", assessment.revision().text())
                .put("conclusion", assessment.conclusion().id())
                .put("statement", assessment.statement())
                .putObject("protections");
        assessment.protections().forEach(one -> protections.put(one.key().id(), one.line()));
        ArrayNode files = run.putArray("artifacts");
        for (EvidenceEntry entry : assessment.evidence()) {
            artifacts.put(entry.id(), files.size());
            ObjectNode file = files.addObject().put("length", entry.size());
            file.putObject("location").put("uri", uri(entry.name()));
            file.putObject("hashes").put("sha-256", entry.sha256());
            file.putObject("properties")
                    .put("revision", entry.revision().text())
                    .put("source", entry.source().id());
        }
        results = run.putArray("results");
    }

    public static byte[] write(HandOver handOver) {
        SarifExport export = new SarifExport(handOver);
        handOver.assessment().findings().forEach(export::finding);
        handOver.assessment().cases().forEach(export::tested);
        handOver.assessment().interfaces().stream()
                .filter(verdict -> verdict.status().outsideConclusion())
                .forEach(export::outside);
        handOver.assessment().leads().stream()
                .filter(lead -> lead.origin().signOfCrossing() && lead.awaitsReview())
                .forEach(export::sign);
        return (Json.pretty(export.log) + "\n").getBytes(UTF_8);
    }

    private void finding(FindingVerdict verdict) {
        Finding finding = handOver.records().find(Finding.class, verdict.key()).orElseThrow();
        Grade grade = switch (verdict.standing()) {
            case OPEN, ACCEPTED ->
                switch (verdict.severity()) {
                    case CRITICAL, HIGH -> Grade.ERROR;
                    case MEDIUM -> finding.contradictsClaim() ? Grade.ERROR : Grade.WARNING;
                    case LOW, INFORMATIONAL -> finding.contradictsClaim() ? Grade.ERROR : Grade.NOTE;
                    case null ->
                        finding.contradictsClaim() || finding.kind() == Finding.Nature.EXERCISED
                                ? Grade.ERROR
                                : Grade.WARNING;
                };
            case DISPUTED, UNSUPPORTED -> Grade.REVIEW;
            case CLOSED, SET_ASIDE -> Grade.INFORMATIONAL;
        };
        String message = Stream.of(
                        verdict.title() + " (" + verdict.standing().id() + ")",
                        finding.detail(),
                        finding.impact(),
                        finding.recommendation(),
                        finding.change())
                .filter(Objects::nonNull)
                .collect(Collectors.joining("\n\n"));
        ObjectNode result = result(
                Rule.FINDING,
                verdict.key().text(),
                grade,
                verdict.standing(),
                message,
                verdict.why(),
                finding.interfaceKey());
        describe(result, "priority", finding.priority());
        describe(result, "severity", verdict.severity());
        describe(result, "due", finding.due());
        describe(result, "effort", finding.effort());
        describe(result, "difficulty", finding.difficulty());
        describe(result, "workloads", finding.workloads().isEmpty() ? null : finding.workloads());
        if (verdict.standing() == FindingVerdict.Standing.ACCEPTED && finding.accepted() != null) {
            result.putArray("suppressions")
                    .addObject()
                    .put("kind", "external")
                    .put("status", "accepted")
                    .put("justification", finding.accepted().reason());
        }
    }

    private void tested(CaseVerdict verdict) {
        Grade grade = switch (verdict.standing()) {
            case DISPUTED -> Grade.REVIEW;
            case SET_ASIDE, WITHDRAWN -> Grade.INFORMATIONAL;
            case COUNTS ->
                verdict.holds() ? Grade.PASS : verdict.outcome() == Outcome.CROSSED ? Grade.ERROR : Grade.OPEN;
        };
        String standing = verdict.standing() == CaseVerdict.Standing.COUNTS
                ? ""
                : ", " + verdict.standing().id();
        String message = verdict.title() + " (" + verdict.outcome().id() + standing + "). "
                + verdict.misfit().or(verdict::shortfall).orElse(verdict.why().rule());
        ObjectNode result = result(
                Rule.CASE,
                verdict.key().text(),
                grade,
                verdict.outcome(),
                message,
                verdict.why(),
                verdict.interfaceKey());
        describe(result, "mechanism", verdict.holds() ? verdict.mechanism() : null);
    }

    private void outside(InterfaceVerdict verdict) {
        boolean spare = verdict.isSpareDefence();
        Grade grade = verdict.blocking() || (verdict.status() == Status.UNEXAMINED && !spare)
                ? Grade.OPEN
                : Grade.INFORMATIONAL;
        String message = verdict.title() + " (" + verdict.status().id() + "): "
                + (spare ? "a defence that the claim does not need" : verdict.summary());
        ObjectNode result = result(
                Rule.INTERFACE,
                verdict.key().toString(),
                grade,
                verdict.status(),
                message,
                verdict.why(),
                verdict.key());
        describe(result, "reach", verdict.reach());
        describe(result, "role", verdict.role());
        describe(result, "protections", verdict.protections().isEmpty() ? null : verdict.protections());
        describe(result, "workloads", verdict.workloads().isEmpty() ? null : verdict.workloads());
    }

    private void sign(LeadVerdict lead) {
        Why why = new Why(
                "",
                lead.references().stream()
                        .map(place -> Reason.caution("").at(place))
                        .toList(),
                null);
        result(Rule.SIGN, lead.key().text(), Grade.REVIEW, lead.origin(), lead.title(), why, lead.interfaceKey());
    }

    private static void describe(ObjectNode result, String property, @Nullable Object value) {
        if (value != null) {
            result.withObjectProperty("properties").set(property, Json.MAPPER.valueToTree(value));
        }
    }

    private ObjectNode result(
            Rule rule, String key, Grade grade, Term status, String message, Why why, @Nullable InterfaceKey about) {
        ObjectNode result = results.addObject()
                .put("ruleId", rule.id())
                .put("ruleIndex", rule.ordinal())
                .put("kind", grade.kind)
                .put("level", grade.level);
        result.putObject("message").put("text", literal(message));
        result.putObject("partialFingerprints").put("metesKey/v1", Digests.shortName(handOver.engagement(), rule, key));
        result.putObject("properties").put("key", key).put("status", status.id());
        List<Reference> references = why.reasons().stream()
                .map(Reason::reference)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        if (!references.isEmpty() || about != null) {
            ObjectNode location = result.putArray("locations").addObject();
            references.stream().limit(1).forEach(reference -> locate(location, reference));
            if (about != null) {
                location.putArray("logicalLocations")
                        .addObject()
                        .put("name", about.toString())
                        .put("kind", "resource");
            }
        }
        for (int i = 1; i < references.size(); i++) {
            locate(result.withArrayProperty("relatedLocations").addObject().put("id", i), references.get(i));
        }
        return result;
    }

    private void locate(ObjectNode location, Reference reference) {
        ObjectNode physical = location.putObject("physicalLocation");
        physical.putObject("artifactLocation")
                .put("uri", uri(reference.name()))
                .put("index", artifacts.getOrDefault(reference.evidence(), -1));
        Place place = reference.place();
        if (place.line() > 0) {
            physical.putObject("region")
                    .put("startLine", place.line())
                    .put("endLine", Math.max(place.line(), place.endLine()));
        }
    }

    /** In a SARIF message, braces mark a placeholder and square brackets a link. */
    private static String literal(String message) {
        return message.replace("{", "{{").replace("}", "}}").replace("[", "\\[").replace("]", "\\]");
    }

    /** Always relative, whatever the name. */
    private static String uri(String name) {
        return URLEncoder.encode(name.replaceFirst("^/+", ""), UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
    }
}
