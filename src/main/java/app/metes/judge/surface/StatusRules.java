package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Surface;
import app.metes.model.fact.State;
import app.metes.model.record.Case;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Judgement;
import app.metes.model.record.Outcome;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The table that gives an interface its status in one workload. The first row that fits decides.
 *
 * @param note blank where the plan's note does not concern this workload
 * @param trials of the cases that count and concern this workload
 * @param elsewhere those of the cases that were tried, but not here
 */
record StatusRules(
        AssessedRevision assessed,
        Fit fit,
        InterfaceNote note,
        Presence presence,
        Map<Case, CaseResult.Trial> trials,
        Set<Key> elsewhere,
        boolean authorised) {

    static boolean isFoundation(InterfaceKey key) {
        return key.is(Kind.SHARED_KERNEL) || key.is(Kind.ISOLATION_LAYER);
    }

    /** A review counts only with a reason, and on the revision whose evidence it cites. */
    static boolean closesOnReview(AssessedRevision assessed, InterfaceNote note) {
        Judgement closed = note.closed();
        return closed != null && English.filled(closed.reason()) && assessed.citesOwnEvidence(closed.cites());
    }

    Ruling rule(String assumption) {
        List<Key> crossed = cases(trial -> trial.outcome() == Outcome.CROSSED);
        Judgement excluded = note.excluded();
        if (!crossed.isEmpty()) {
            return Ruling.of(
                    Status.CROSSED,
                    "crossed by " + English.list(crossed),
                    "One of its cases crossed.",
                    "A retest on a new revision in which its cases hold.");
        }
        if (isFoundation(note.key()) && presence.state() != State.CLOSED) {
            return Ruling.of(
                    Status.ASSUMED,
                    assumption,
                    "No case can test a kernel or a hypervisor, so it is stated as an assumption.",
                    "Nothing in this assessment. Its flaws are a question for advisories and specialists.");
        }
        if (excluded != null && English.filled(excluded.reason())) {
            return Ruling.of(
                    Status.EXCLUDED,
                    English.or(excluded.reason(), ""),
                    "The owner left it out of the claim.",
                    "Taking it back into the claim.");
        }
        boolean reviewed = closesOnReview(assessed, note);
        boolean allHold = cases(trial -> !trial.holds()).isEmpty();
        List<String> untried = allHold ? untried() : List.of();
        if (!trials.isEmpty() && allHold && untried.isEmpty() && (!presence.unread() || reviewed)) {
            boolean retested =
                    cases(trial -> trial.outcome() == Outcome.RELIED_ON).isEmpty();
            return Ruling.of(
                    Status.HELD,
                    "held in " + English.list(cases(_ -> true)) + (retested ? "" : ", not retested"),
                    "It has cases that examine it, and all of them hold.",
                    "A case that crosses or is incomplete.");
        }
        boolean conflicts =
                !cases(trial -> trial.outcome() == Outcome.CONFLICTING).isEmpty();
        boolean setting = Fit.isOpenSetting(note.key(), presence);
        if (presence.state() == State.CLOSED && !conflicts) {
            return Ruling.of(
                    Status.CLOSED,
                    "by configuration review",
                    "The configuration shows that it is absent. That is a review, not a test.",
                    "Any evidence that exposes it.");
        }
        if (reviewed
                && !conflicts
                && (setting || cases(trial -> trial.outcome().incomplete()).isEmpty())) {
            return new Ruling(
                    Status.CLOSED,
                    "on the assessor's review",
                    "A reviewer closed it on cited evidence of this revision. That is a judgement, not a test.",
                    "A case that crosses or is incomplete, or a new revision.",
                    null,
                    null,
                    true);
        }
        if (English.filled(note.permitted()) && (allHold || (setting && !conflicts))) {
            return Ruling.of(
                    Status.PERMITTED,
                    English.or(note.permitted(), ""),
                    "It is open on purpose, and the reason is stated.",
                    setting ? "Configuration that closes it." : "Cases that examine it.");
        }
        return trials.isEmpty() ? unexamined(setting) : inconclusive(setting && !conflicts, untried);
    }

    private List<String> untried() {
        return trials.isEmpty() || trials.values().stream().anyMatch(CaseResult.Trial::onAuthorsWord)
                ? List.of()
                : fit.untried(note.key(), presence, List.copyOf(trials.keySet()));
    }

    private Ruling inconclusive(boolean setting, List<String> untried) {
        List<Key> unfit = cases(trial -> trial.misfit() != null && trial.outcome() != Outcome.CONFLICTING);
        List<Key> incomplete = cases(trial -> trial.outcome().incomplete());
        List<Key> here =
                incomplete.stream().filter(key -> !elsewhere.contains(key)).toList();
        if (setting) {
            return openSetting(Status.INCONCLUSIVE, "it is a setting, which no case can hold");
        }
        if (!unfit.isEmpty()) {
            return Ruling.of(
                            Status.INCONCLUSIVE,
                            English.list(unfit) + (unfit.size() == 1 ? " does" : " do") + " not examine it",
                            "A case that does not examine its interface holds nothing.",
                            "Change " + unfit.getFirst() + " so that it fits and run it again, or withdraw it.")
                    .blockingAs(Obstacle.Code.CASE_DOES_NOT_FIT, unfit.getFirst());
        }
        if (!here.isEmpty()) {
            return Ruling.of(
                            Status.INCONCLUSIVE,
                            English.list(here) + (here.size() == 1 ? " is" : " are") + " incomplete",
                            "It has a case that is incomplete, and an incomplete case is never a pass.",
                            "Complete " + English.list(here) + ", or have the owner narrow the claim.")
                    .blockingAs(Obstacle.Code.CASE_INCOMPLETE, here.getFirst());
        }
        if (!incomplete.isEmpty()) {
            return Ruling.of(
                            Status.INCONCLUSIVE,
                            "no result shows that " + English.list(incomplete) + " ran in every workload that has it",
                            "A case holds for a workload only by an attempt made there.",
                            "Run " + English.list(incomplete)
                                    + " in each of these workloads, and give each result its workload.")
                    .blockingAs(Obstacle.Code.WORKLOAD_UNTESTED, null);
        }
        if (!untried.isEmpty()) {
            return Ruling.of(
                            Status.INCONCLUSIVE,
                            "no case tries " + English.list(untried),
                            "Wherever it is mounted, a folder needs a read, and a write too unless it is read-only. A socket needs a connection.",
                            "Add a case for " + English.list(untried) + ", or have the owner permit the mount.")
                    .blockingAs(Obstacle.Code.CASE_MISSING, null);
        }
        return unread(Status.INCONCLUSIVE, "");
    }

    private Ruling unexamined(boolean setting) {
        String rule = "No case examined it, and it is not closed, permitted or excluded.";
        String requested = note.reviewRequest() == null ? "" : "; a separate review is requested";
        boolean exposed = presence.state() == State.EXPOSED;
        Surface surface = assessed.records().catalogue().surfaceOf(note.key());
        boolean blocks = exposed
                || authorised
                || (presence.mentioned()
                        && (surface.compareTo(Surface.HOST) <= 0 || note.key().is(Kind.PRIVILEGED)));
        if (presence.unread()) {
            return unread(Status.UNEXAMINED, requested);
        }
        if (setting && exposed) {
            return openSetting(Status.UNEXAMINED, "a setting, which no case can hold" + requested);
        }
        String summary = exposed ? "outside the authority" : "no evidence";
        String next = exposed
                ? "Get permission to test it and run a case, or have the owner permit or exclude it."
                : "Import configuration that shows its state, close it on cited evidence, or have the owner exclude it.";
        if (note.limit() != null) {
            summary = "beyond the assessors' " + note.limit().id();
            next = "Have it examined by someone with that " + note.limit().id() + ", or have the owner exclude it.";
        } else if (authorised && !setting) {
            summary = "authorised, but no case";
            next = "Write a case for it and run it.";
        } else if (note.reviewRequest() != null) {
            next = "Have the separate review carried out, or have the owner exclude it.";
        }
        Ruling ruling = Ruling.of(Status.UNEXAMINED, summary + requested, rule, next);
        return blocks
                ? ruling.blockingAs(exposed ? Obstacle.Code.INTERFACE_EXPOSED : Obstacle.Code.INTERFACE_UNKNOWN, null)
                : ruling;
    }

    private static Ruling openSetting(Status status, String summary) {
        return Ruling.of(
                        status,
                        summary,
                        "A setting must be closed, permitted or excluded. No case can hold it.",
                        "Change the configuration and retest, or have the owner permit or exclude it.")
                .blockingAs(Obstacle.Code.SETTING_OPEN, null);
    }

    private static Ruling unread(Status status, String requested) {
        return Ruling.of(
                        status,
                        "part of the configuration was not understood" + requested,
                        "Something that could open it was not understood, so it is unknown whatever another file says.",
                        "Import what the file's warning asks for. Or read that part yourself and close the interface on cited evidence.")
                .blockingAs(Obstacle.Code.INTERFACE_UNREAD, null);
    }

    private List<Key> cases(Predicate<CaseResult.Trial> which) {
        return trials.entrySet().stream()
                .filter(one -> which.test(one.getValue()))
                .map(one -> one.getKey().key())
                .toList();
    }
}
