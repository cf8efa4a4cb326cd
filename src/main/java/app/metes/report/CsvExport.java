package app.metes.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Term;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.ControlVerdict;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Route;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.UnobservableSignal;
import app.metes.model.assessment.Why;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Finding;
import app.metes.model.record.Reference;
import app.metes.model.record.Snapshot;
import app.metes.report.print.Characters;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The assessment as one table, with a row for each verdict. No cell can be taken for a formula. */
public final class CsvExport {
    /** After a semicolon too, where a spreadsheet set for another locale would start a new cell. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\p{Z}\"]*+[-=+@－＝＋＠])");

    private enum Column implements Term {
        TYPE,
        KEY,
        TITLE,
        STATUS,
        INTERFACE,
        PRIORITY,
        OWNER,
        DETAIL,
        ACTION,
        EVIDENCE,
        REVISION,
        SEVERITY,
        DUE,
        IMPACT,
        REACH,
        WORKLOADS,
        ROLE,
        MECHANISM,
        PROTECTIONS
    }

    private record Row(String[] cells) {
        Row with(Column column, @Nullable Object value) {
            cells[column.ordinal()] = inert(value instanceof Term term ? term.id() : Objects.toString(value, ""));
            return this;
        }

        Row because(Why why) {
            String sources = why.reasons().stream()
                    .map(Reason::reference)
                    .filter(Objects::nonNull)
                    .map(Reference::describe)
                    .distinct()
                    .collect(Collectors.joining(" | "));
            return with(Column.EVIDENCE, sources).with(Column.ACTION, why.wouldChange());
        }
    }

    private final Assessment assessment;
    private final Snapshot records;
    private final List<String[]> rows = new ArrayList<>();

    private CsvExport(HandOver handOver) {
        assessment = handOver.assessment();
        records = handOver.records();
        rows.add(Arrays.stream(Column.values()).map(Term::id).toArray(String[]::new));
    }

    /** UTF-8 with a byte order mark, without which Excel guesses the encoding. */
    public static byte[] write(HandOver handOver) {
        CsvExport export = new CsvExport(handOver);
        export.verdicts();
        export.openQuestions();
        export.partsAndLimits();
        export.protections();
        try {
            String table = new CsvMapper()
                    .writer(CsvSchema.emptySchema().withLineSeparator("\r\n"))
                    .with(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS)
                    .writeValueAsString(export.rows);
            return ("\uFEFF" + table).getBytes(UTF_8);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void verdicts() {
        row("conclusion", null, records.frame().claim(), assessment.conclusion())
                .because(assessment.why())
                .with(Column.OWNER, records.frame().owner())
                .with(Column.DETAIL, assessment.statement());
        for (FindingVerdict verdict : assessment.findings()) {
            Finding finding = records.find(Finding.class, verdict.key()).orElseThrow();
            row("finding", verdict.key(), verdict.title(), verdict.standing())
                    .because(verdict.why())
                    .with(Column.INTERFACE, finding.interfaceKey())
                    .with(Column.PRIORITY, finding.priority())
                    .with(Column.SEVERITY, verdict.severity())
                    .with(Column.DUE, finding.due())
                    .with(Column.IMPACT, finding.impact())
                    .with(Column.WORKLOADS, String.join(" | ", finding.workloads()))
                    .with(Column.OWNER, finding.owner())
                    .with(Column.DETAIL, finding.detail())
                    .with(Column.ACTION, finding.recommendation());
        }
        for (CaseVerdict verdict : assessment.cases()) {
            String standing = verdict.standing() == CaseVerdict.Standing.COUNTS
                    ? ""
                    : " (" + verdict.standing().id() + ")";
            row(
                            "case",
                            verdict.key(),
                            verdict.title(),
                            verdict.outcome().id()
                                    + standing
                                    + (verdict.misfit().isPresent() ? " (does-not-fit)" : "")
                                    + (verdict.flags().contains(CaseVerdict.Flag.NO_MECHANISM)
                                            ? " (no-mechanism)"
                                            : ""))
                    .because(verdict.why())
                    .with(Column.INTERFACE, verdict.interfaceKey())
                    .with(Column.MECHANISM, verdict.holds() ? verdict.mechanism() : null)
                    .with(
                            Column.DETAIL,
                            verdict.shortfall().orElse(verdict.why().rule()));
        }
        for (InterfaceVerdict verdict : assessment.interfaces()) {
            row("interface", verdict.key(), verdict.title(), verdict.status())
                    .because(verdict.why())
                    .with(Column.INTERFACE, verdict.key())
                    .with(Column.REACH, verdict.reach())
                    .with(Column.WORKLOADS, String.join(" | ", verdict.workloads()))
                    .with(Column.ROLE, verdict.role())
                    .with(Column.MECHANISM, verdict.mechanism())
                    .with(
                            Column.PROTECTIONS,
                            verdict.protections().stream().map(Term::id).collect(Collectors.joining(" | ")))
                    .with(Column.DETAIL, verdict.summary());
        }
        for (SignalVerdict signal : assessment.signals()) {
            row("signal", signal.kind(), signal.kind().title(), signal.count() == 0 ? "none-seen" : "raised")
                    .with(Column.DETAIL, signal.count());
        }
        for (UnobservableSignal signal : assessment.unobservableSignals()) {
            row("signal", signal.kind(), signal.kind().title(), "not-observable")
                    .with(Column.DETAIL, signal.needs());
        }
        for (ControlVerdict control : assessment.controls()) {
            Object rating = control.rating() == null ? "not-reviewed" : control.rating();
            row("control", control.control(), control.control().title(), rating).because(control.why());
        }
    }

    private void openQuestions() {
        for (Disagreement each : records.all(Disagreement.class)) {
            String positions = Stream.concat(
                            Stream.ofNullable(each.objection()).map(signed -> signed.by() + ": " + signed.says()),
                            each.positions().stream()
                                    .map(position -> Objects.toString(position.by(), "Unnamed") + ": "
                                            + Objects.toString(position.says(), "")))
                    .collect(Collectors.joining(" | "));
            row("disagreement", each.key(), each.question(), each.open() ? "open" : "resolved")
                    .with(Column.DETAIL, positions)
                    .with(
                            Column.ACTION,
                            each.resolution() == null ? null : each.resolution().says());
        }
        for (Dependency each : records.all(Dependency.class)) {
            row("dependency", each.key(), each.missing(), each.resolved() == null ? "open" : "resolved")
                    .with(Column.OWNER, each.owner())
                    .with(Column.DETAIL, each.prevents())
                    .with(Column.ACTION, each.revisitWhen());
        }
    }

    private void partsAndLimits() {
        assessment
                .claims()
                .forEach(part ->
                        row("claim", part.key(), part.says(), part.conclusion()).because(part.why()));
        assessment.byWorkload().forEach(one -> row("workload", one.name(), one.name(), one.conclusion()));
        assessment
                .caveats()
                .forEach(caveat -> row("caveat", caveat.code(), caveat.code().title(), "noted")
                        .with(Column.DETAIL, caveat.text()));
        for (LeadVerdict lead : assessment.leads()) {
            if (lead.origin().signOfCrossing()) {
                row("sign", lead.key(), lead.title(), lead.awaitsReview() ? "open" : "reviewed")
                        .with(Column.DETAIL, lead.detail());
            }
        }
        for (Route route : assessment.routes()) {
            row("route", route.key(), route.key().title(), "not-exercised")
                    .with(
                            Column.INTERFACE,
                            route.interfaces().stream().map(String::valueOf).collect(Collectors.joining(" | ")))
                    .with(Column.DETAIL, route.key().concern())
                    .with(Column.WORKLOADS, route.workload());
        }
    }

    private void protections() {
        for (ProtectionVerdict one : assessment.protections()) {
            row("protection", one.key(), one.key().says(), one.claimed() ? one.conclusion() : "not-claimed")
                    .because(one.why())
                    .with(
                            Column.INTERFACE,
                            one.doors().stream().map(String::valueOf).collect(Collectors.joining(" | ")))
                    .with(Column.PROTECTIONS, one.key())
                    .with(Column.DETAIL, one.line());
        }
    }

    private Row row(String type, @Nullable Object key, @Nullable String title, Object status) {
        String[] cells = new String[Column.values().length];
        Arrays.fill(cells, "");
        rows.add(cells);
        return new Row(cells)
                .with(Column.TYPE, type)
                .with(Column.KEY, key)
                .with(Column.TITLE, title)
                .with(Column.STATUS, status)
                .with(Column.REVISION, assessment.revision());
    }

    static String inert(String text) {
        return FORMULA.matcher(Characters.spelt(text, _ -> false)
                        .replaceAll("\\s+", " ")
                        .strip())
                .replaceAll("$1'");
    }
}
