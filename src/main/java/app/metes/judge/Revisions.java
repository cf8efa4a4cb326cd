package app.metes.judge;

import app.metes.judge.attempt.Attempts;
import app.metes.judge.attempt.CaseRules;
import app.metes.judge.attempt.Freshness;
import app.metes.judge.attempt.History;
import app.metes.judge.attempt.Reliances;
import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Sign;
import app.metes.judge.signal.SignalRules;
import app.metes.judge.surface.Decisions;
import app.metes.judge.surface.Doors;
import app.metes.judge.surface.InputRules;
import app.metes.judge.surface.InterfaceStates;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Trait;
import app.metes.model.record.Case;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Outcome;
import app.metes.model.record.Purge;
import app.metes.model.record.Review;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The revisions of an engagement, each worked out only if and when a rule asks for it. */
final class Revisions {
    /** These differ from one run or one file to the next, whatever the configuration. */
    private static final Set<Trait.Name> PASSING = EnumSet.of(
            Trait.Name.CONTAINER_ID, Trait.Name.POD, Trait.Name.ADDRESS, Trait.Name.LIFETIME, Trait.Name.NO_NETWORK);

    private final Snapshot records;
    private final EvidenceLookup lookup;
    private final LocalDate today;
    private final Map<Key, Worked> worked = new HashMap<>();

    Revisions(Snapshot records, EvidenceLookup lookup, LocalDate today) {
        this.today = today;
        this.records = records;
        this.lookup = lookup;
    }

    Worked of(Revision revision) {
        return worked.computeIfAbsent(revision.key(), _ -> new Worked(AssessedRevision.of(records, revision, lookup)));
    }

    /** One revision, and what follows from its evidence. */
    final class Worked implements History {
        private final AssessedRevision assessed;
        private @Nullable Attempts attempts;
        private @Nullable InterfaceStates states;
        private @Nullable CaseRules rules;
        private @Nullable Map<Key, CaseResult> byAttempts;
        private @Nullable Map<Key, CaseResult> cases;
        private @Nullable SignalRules signals;
        private @Nullable List<Sign> signs;
        private @Nullable Decisions decisions;
        private @Nullable Doors doors;
        private @Nullable List<VersionVerdict> versions;
        private @Nullable List<LeadVerdict> leads;

        private Worked(AssessedRevision assessed) {
            this.assessed = assessed;
        }

        AssessedRevision assessed() {
            return assessed;
        }

        /** Oldest first. What an option only proposes is no part of the history. */
        List<Worked> earlier() {
            return records.revisions().stream()
                    .takeWhile(other -> !other.key().equals(assessed.key()))
                    .filter(other -> !records.isOption(other.key()))
                    .map(Revisions.this::of)
                    .toList();
        }

        Optional<Worked> predecessor() {
            List<Worked> earlier = earlier();
            return earlier.stream()
                    .filter(other ->
                            other.assessed.key().equals(assessed.revision().follows()))
                    .findFirst()
                    .or(() -> earlier.reversed().stream().findFirst());
        }

        Attempts attempts() {
            if (attempts == null) {
                attempts = new Attempts(assessed);
            }
            return attempts;
        }

        InterfaceStates states() {
            if (states == null) {
                states = new InterfaceStates(assessed, _ -> true);
            }
            return states;
        }

        Decisions decisions() {
            if (decisions == null) {
                decisions =
                        new Decisions(assessed, states(), () -> predecessor().map(Worked::decisions));
            }
            return decisions;
        }

        Doors doors() {
            if (doors == null) {
                doors = new Doors(assessed, decisions(), cases().values(), signs(), versions());
            }
            return doors;
        }

        List<VersionVerdict> versions() {
            if (versions == null) {
                versions = InputRules.versions(assessed);
            }
            return versions;
        }

        /** All but the signs of a crossing. Imported advisories concern every revision, whichever they were imported to. */
        List<LeadVerdict> leads() {
            if (leads == null) {
                List<AssessedRevision.Item> advisories = records.revisions().stream()
                        .flatMap(revision -> of(revision).assessed.items().stream())
                        .filter(item -> !item.reading().advisories().isEmpty())
                        .toList();
                leads = new LeadRules(assessed, states(), versions(), advisories).judgeAll();
            }
            return leads;
        }

        SignalRules signals() {
            if (signals == null) {
                signals = new SignalRules(
                        assessed, decisions(), List.copyOf(byAttempts().values()), rules()::inodesOf);
            }
            return signals;
        }

        List<Sign> signs() {
            if (signs == null) {
                signs = CrossingSigns.find(
                        assessed, List.copyOf(byAttempts().values()), attempts().strays(), signals());
            }
            return signs;
        }

        /** In the plan's order. A case to which a reviewer assigned a sign has crossed. */
        Map<Key, CaseResult> cases() {
            if (cases == null) {
                Map<Key, CaseResult> all = new LinkedHashMap<>(byAttempts());
                assignedSigns()
                        .forEach((key, reasons) ->
                                all.computeIfPresent(key, (_, result) -> rules().judge(result.tested(), reasons)));
                cases = all;
            }
            return cases;
        }

        @Override
        public LocalDate today() {
            return today;
        }

        @Override
        public List<Key> triedOn(Case tested) {
            return records.revisions().stream()
                    .filter(other -> !other.key().equals(assessed.key())
                            && !records.isOption(other.key())
                            && of(other).wasTried(tested))
                    .map(Revision::key)
                    .toList();
        }

        @Override
        public boolean crossedUnchanged(Case tested) {
            InterfaceKey key = tested.interfaceKey();
            return key != null
                    && predecessor()
                            .filter(before -> before.crossing(tested).isPresent()
                                    && before.states()
                                            .of(key)
                                            .together()
                                            .equals(states().of(key).together())
                                    && before.lastingTraits().equals(lastingTraits()))
                            .isPresent();
        }

        @Override
        public boolean crossedAfter(Case tested, LocalDate day) {
            return earlier().stream()
                    .flatMap(before -> before.crossing(tested).stream())
                    .flatMap(verdict -> verdict.attempts().stream())
                    .anyMatch(attempt -> attempt.outcome() == Outcome.CROSSED
                            && attempt.at() != null
                            && LocalDate.ofInstant(attempt.at(), ZoneOffset.UTC).isAfter(day));
        }

        private Optional<CaseVerdict> crossing(Case tested) {
            return Optional.ofNullable(cases().get(tested.key()))
                    .map(CaseResult::verdict)
                    .filter(verdict -> verdict.counts() && verdict.outcome() == Outcome.CROSSED);
        }

        private Set<List<Object>> lastingTraits() {
            return assessed.workloads().traits().stream()
                    .filter(trait -> !PASSING.contains(trait.name()))
                    .map(trait -> List.<Object>of(trait.name(), trait.value()))
                    .collect(Collectors.toSet());
        }

        private CaseRules rules() {
            if (rules == null) {
                rules = new CaseRules(
                        attempts(),
                        new Freshness(earlier().stream().map(Worked::attempts).toList()),
                        decisions(),
                        this);
            }
            return rules;
        }

        private Map<Key, CaseResult> byAttempts() {
            if (byAttempts == null) {
                Map<Key, CaseResult> all = new LinkedHashMap<>();
                assessed.records().cases().forEach(tested -> all.put(tested.key(), rules().judge(tested, List.of())));
                byAttempts = all;
            }
            return byAttempts;
        }

        /** An assignment stands even when more events reopen its review. */
        private Map<Key, List<Reason>> assignedSigns() {
            Map<Key, List<Reason>> assigned = new HashMap<>();
            boolean any = records.all(Review.class).stream().anyMatch(review -> review.caseKey() != null);
            for (LeadVerdict sign : any ? signs().stream().map(Sign::lead).toList() : List.<LeadVerdict>of()) {
                records.find(Review.class, sign.key())
                        .filter(review -> review.caseKey() != null)
                        .ifPresent(review -> assigned.computeIfAbsent(review.caseKey(), _ -> new ArrayList<>())
                                .add(Reason.supporting(
                                                sign.title() + ". " + English.or(review.by(), "A person not named")
                                                        + " assigned that to this test.")
                                        .at(sign.references().stream()
                                                .findFirst()
                                                .orElse(null))
                                        .about(Subject.of(review))));
            }
            return assigned;
        }

        private boolean wasTried(Case tested) {
            return !attempts().of(tested.key()).isEmpty()
                    || new Reliances(assessed, tested).settles().isPresent()
                    || assessed.frozen(Purge::cases).stream()
                            .anyMatch(frozen -> frozen.value().key().equals(tested.key()));
        }
    }
}
