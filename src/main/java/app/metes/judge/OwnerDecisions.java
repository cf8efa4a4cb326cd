package app.metes.judge;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.surface.Decided;
import app.metes.judge.surface.Decisions;
import app.metes.judge.surface.Extent;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Judgement;
import app.metes.model.record.Snapshot;
import app.metes.model.target.HostPath;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists what the owner has decided for a revision, and tells what they signed from what was typed for them. */
public final class OwnerDecisions {

    /** A signed decision sheet. It holds for its revision and for the retests of that. */
    public record Sheet(Key revision, List<OwnerDecision> decisions, OwnerDecision.Signature signature) {}

    private record Signed(OwnerDecision decision, OwnerDecision.Signature signature) {}

    private OwnerDecisions() {}

    /** All as typed, since the rules read no signature. What the configuration closes needs no decision. */
    static List<OwnerDecision> of(AssessedRevision assessed, Decisions decisions, List<InterfaceVerdict> doors) {
        return doors.stream()
                .filter(door -> door.state() != State.CLOSED
                        && decisions.noteOn(door.key()).isPresent())
                .flatMap(door -> assessed.workloads().subjects().stream()
                        .map(workload -> decisions.on(door.key(), workload))
                        .flatMap(decided -> Stream.ofNullable(of(door, decided, doors, assessed.records()))
                                .map(one -> Records.with(
                                        one,
                                        OwnerDecision::extent,
                                        decisions
                                                .extentOf(decided.note())
                                                .map(Extent::parts)
                                                .orElse(List.of()))))
                        .limit(1))
                .toList();
    }

    public static boolean isTaskDirectory(InterfaceVerdict door, Snapshot records) {
        return Stream.concat(
                        door.inside().stream(),
                        Stream.ofNullable(door.inside().isEmpty() ? door.key().target() : null))
                .map(HostPath::seen)
                .anyMatch(place -> records.policy().taskDirectories().stream()
                        .map(HostPath::seen)
                        .anyMatch(place::isWithin));
    }

    /** The assessment with each decision's standing. Its text and the sheets' must be masked alike. */
    public static Assessment signed(Assessment assessment, Snapshot records, List<Sheet> sheets) {
        List<Key> line = records.retestLine(assessment.revision());
        Map<InterfaceKey, List<Signed>> listed = sheets.stream()
                .filter(sheet -> line.contains(sheet.revision()))
                .flatMap(sheet -> sheet.decisions().stream().map(one -> new Signed(one, sheet.signature())))
                .collect(Collectors.groupingBy(one -> one.decision().key()));
        if (listed.isEmpty()) {
            return assessment;
        }
        Map<InterfaceKey, OwnerDecision> weighed = new LinkedHashMap<>();
        assessment
                .decisions()
                .forEach(now -> weighed.put(now.key(), weighed(now, listed.getOrDefault(now.key(), List.of()))));
        return Records.with(
                Records.with(assessment, Assessment::decisions, List.copyOf(weighed.values())),
                Assessment::interfaces,
                assessment.interfaces().stream()
                        .map(door -> explained(door, weighed.get(door.key())))
                        .toList());
    }

    private static @Nullable OwnerDecision of(
            InterfaceVerdict door, Decided decided, List<InterfaceVerdict> doors, Snapshot records) {
        InterfaceNote note = decided.note();
        Judgement excluded = note.excluded();
        Judgement answer = note.closed();
        if (decided.closed() && answer != null && door.key().is(Kind.LINK_TRAVERSAL)) {
            return typed(
                    door,
                    note,
                    OwnerDecision.Choice.ANSWERED_NO,
                    answer.reason(),
                    answer.by(),
                    InterfaceVerdict.writableMounts(doors));
        }
        if (decided.excluded() && excluded != null) {
            return typed(
                    door,
                    note,
                    OwnerDecision.Choice.EXCLUDED,
                    excluded.reason(),
                    excluded.by(),
                    door.key().isMount() && !Boolean.TRUE.equals(door.readOnly()) ? List.of(door.key()) : List.of());
        }
        boolean writing = door.key().isMount()
                && (note.access() == null
                        ? !Boolean.TRUE.equals(door.readOnly()) && isTaskDirectory(door, records)
                        : note.access() == InterfaceNote.Access.WRITE);
        return decided.permitted()
                ? typed(
                        door,
                        note,
                        OwnerDecision.Choice.PERMITTED,
                        note.permitted(),
                        note.permittedBy(),
                        writing ? List.of(door.key()) : List.of())
                : null;
    }

    private static OwnerDecision typed(
            InterfaceVerdict door,
            InterfaceNote note,
            OwnerDecision.Choice choice,
            @Nullable String reason,
            @Nullable String by,
            List<InterfaceKey> writable) {
        return new OwnerDecision(
                door.key(),
                choice,
                English.or(reason, ""),
                by,
                note.workloads(),
                writable,
                List.of(),
                OwnerDecision.Standing.TYPED,
                null);
    }

    /** The owner's latest word counts. Of two in the same second, an objection does. */
    private static OwnerDecision weighed(OwnerDecision now, List<Signed> listed) {
        return listed.stream()
                .max(Comparator.comparing(
                                (Signed one) -> one.signature().signedAt(),
                                Comparator.nullsFirst(Comparator.<Instant>naturalOrder()))
                        .thenComparing(one -> one.signature().objection() != null)
                        .thenComparing(one -> one.decision().covers(now))
                        .thenComparing(one -> one.signature().sheet().sha256()))
                .map(last -> Records.with(
                        Records.with(now, OwnerDecision::signature, last.signature()),
                        OwnerDecision::standing,
                        last.signature().objection() != null
                                ? OwnerDecision.Standing.REFUSED
                                : last.decision().covers(now)
                                        ? OwnerDecision.Standing.SIGNED
                                        : OwnerDecision.Standing.CHANGED))
                .orElse(now);
    }

    /** A signed decision is no longer anybody else's word, so its sentence takes the place of the typed one. */
    private static InterfaceVerdict explained(InterfaceVerdict door, @Nullable OwnerDecision decision) {
        OwnerDecision.Signature signature = decision == null ? null : decision.signature();
        if (decision == null || signature == null) {
            return door;
        }
        boolean signed = decision.standing() == OwnerDecision.Standing.SIGNED;
        Reason.Code code = decision.choice() == OwnerDecision.Choice.ANSWERED_NO
                ? Reason.Code.CLOSED_ON_REVIEW
                : Reason.Code.OWNERS_DECISION;
        Reason said = signed
                ? Reason.note(decision.summary()
                                + (decision.workloads().isEmpty() ? "" : " for " + English.list(decision.workloads()))
                                + ", on a sheet that " + signature.signer() + " signed: "
                                + English.sentence(decision.reason()))
                        .coded(code)
                : Reason.caution("This decision is " + decision.standing().meaning() + ".")
                        .coded(Reason.Code.OWNERS_DECISION);
        Stream<Reason> others = door.why().reasons().stream()
                .filter(reason -> !signed || reason.code() != code || reason.reference() != null);
        return Records.with(
                door,
                InterfaceVerdict::why,
                Records.with(
                        door.why(),
                        Why::reasons,
                        Stream.concat(others, Stream.of(said.at(signature.sheet())))
                                .toList()));
    }
}
