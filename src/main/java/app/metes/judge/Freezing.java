package app.metes.judge;

import app.metes.judge.drift.RetestRules;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.InputVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Why;
import app.metes.model.fact.Reading;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Input;
import app.metes.model.record.Outcome;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import app.metes.model.record.Signal;
import app.metes.secret.Masking;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Works out what must stay of an evidence item's verdicts when its bytes go, so that purging never improves a conclusion. */
public final class Freezing {
    private Freezing() {}

    /** @param assessment of the item's revision, before anything is purged; one serves for many items */
    public static Purge purge(
            Assessment assessment,
            Evidence item,
            EvidenceLookup lookup,
            @Nullable String by,
            Instant at,
            String reason) {
        Predicate<@Nullable Reference> own =
                reference -> reference != null && reference.evidence().equals(item.label());
        Predicate<Why> restsOnIt =
                why -> why.reasons().stream().map(Reason::reference).anyMatch(own);
        Reading reading = lookup.reading(item);
        Masking masking = Masking.of(reading.secrets());
        List<Purge.FrozenCase> cases = assessment.cases().stream()
                .filter(verdict -> verdict.outcome().compareTo(Outcome.STALE) < 0
                        && (restsOnIt.test(verdict.why())
                                || verdict.attempts().stream()
                                        .map(AttemptVerdict::why)
                                        .anyMatch(restsOnIt)))
                .map(verdict -> new Purge.FrozenCase(
                        verdict.key(),
                        verdict.outcome(),
                        verdict.attempts().stream()
                                .map(AttemptVerdict::at)
                                .filter(Objects::nonNull)
                                .toList()))
                .toList();
        // Configuration files are read together, so any of them may have shaped what another is credited with.
        boolean configures =
                !reading.observations().isEmpty() || !reading.listings().isEmpty() || reading.listsConfiguration();
        List<Purge.FrozenInterface> interfaces = assessment.interfaces().stream()
                .filter(verdict -> configures && restsOnIt.test(verdict.why()))
                .map(verdict -> new Purge.FrozenInterface(verdict.key(), verdict.state(), verdict.readOnly()))
                .toList();
        List<Purge.FrozenSignal> signals = reading.actions().isEmpty()
                ? List.of()
                : assessment.signals().stream()
                        .flatMap(signal -> signal.groups().stream())
                        .filter(group -> group.count() > 0
                                && (group.count() > group.events().size()
                                        || group.kind() == Signal.INTENT_MISMATCH
                                        || group.events().stream()
                                                .map(SignalVerdict.SignalEvent::reference)
                                                .anyMatch(own)))
                        .map(group ->
                                new Purge.FrozenSignal(group.kind(), masking.mask(group.subject()), group.count()))
                        .toList();
        List<Input> inputs = assessment.inputReasons().stream()
                .filter(input -> input.present() && restsOnIt.test(input.why()))
                .map(InputVerdict::input)
                .toList();
        Map<String, String> versions = RetestRules.byComponent(assessment.versions().stream()
                .filter(version -> own.test(version.reference()))
                .toList());
        return new Purge(by, at, reason, cases, interfaces, signals, inputs, versions);
    }
}
