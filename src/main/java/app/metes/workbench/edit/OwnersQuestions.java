package app.metes.workbench.edit;

import app.metes.judge.OwnerDecisions;
import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Role;
import app.metes.model.catalogue.Surface;
import app.metes.model.fact.State;
import app.metes.model.record.Edit;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Judgement;
import app.metes.model.record.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that the owner can decide on a revision, each with drafted reasons, and the edits that record their answers. */
public record OwnersQuestions(Snapshot records, Assessment assessment) {

    public enum Answer {
        NONE,
        PERMIT,
        PERMIT_WRITING,
        EXCLUDE,
        /** To the question about files left behind, as is the next. */
        NO,
        YES
    }

    /**
     * @param answer as it is recorded; never one that nobody gave
     * @param reasons the answers that may be given, each with its recorded or drafted reason
     */
    public record Question(InterfaceVerdict door, Answer answer, Map<Answer, String> reasons) {}

    public record Reply(Question question, Answer answer, String reason) {
        public boolean isNew() {
            return answer != question.answer()
                    || !reason.strip().equals(question.reasons().get(answer));
        }
    }

    /** Those that stand in the way, or are already decided. The question about files left behind comes last. */
    public List<Question> list() {
        Map<InterfaceKey, OwnerDecision> decided = new HashMap<>();
        assessment.decisions().forEach(one -> decided.put(one.key(), one));
        return assessment.interfaces().stream()
                .filter(door -> door.blocking() || decided.containsKey(door.key()))
                .filter(door -> door.canBeWaived() || door.isOwnersQuestion())
                .sorted(Comparator.comparing(InterfaceVerdict::isOwnersQuestion))
                .map(door -> question(door, decided.get(door.key())))
                .toList();
    }

    /** What stands in the way and is open, and no decision of the owner's can make up for. */
    public List<InterfaceVerdict> beyondDeciding() {
        return assessment.interfaces().stream()
                .filter(door -> door.blocking() && !door.canBeWaived() && !door.isOwnersQuestion())
                .filter(door -> door.state() == State.EXPOSED || door.status() == Status.CROSSED)
                .toList();
    }

    /** @param drafts for the finding that the answer "yes" calls for */
    public List<Edit> edits(List<Reply> replies, String owner, DraftFindings drafts) {
        List<Edit> edits = new ArrayList<>();
        for (Reply reply : replies.stream().filter(Reply::isNew).toList()) {
            InterfaceVerdict door = reply.question().door();
            MapInterfaces mapping = new MapInterfaces(records, List.of(door.key()), List.of(), assessment.revision());
            String reason = reply.reason().strip();
            Judgement said = new Judgement(owner, reason, List.of());
            edits.addAll(
                    switch (reply.answer()) {
                        case PERMIT -> mapping.decide(said, InterfaceNote.Access.READ, null, null);
                        case PERMIT_WRITING -> mapping.decide(said, InterfaceNote.Access.WRITE, null, null);
                        case EXCLUDE -> mapping.decide(null, null, said, null);
                        case NO -> mapping.decide(null, null, null, said);
                        case NONE, YES -> mapping.decide(null, null, null, null);
                    });
            if (reply.answer() == Answer.YES && door.findings().isEmpty()) {
                edits.add(new Edit.Add(drafts.ofInterface(door.key())));
            }
        }
        return edits;
    }

    private Question question(InterfaceVerdict door, @Nullable OwnerDecision decision) {
        Map<Answer, String> reasons = new EnumMap<>(Map.of(Answer.NONE, ""));
        InterfaceNote note = records.asOf(assessment.revision()).noteOn(door.key());
        Judgement excluded = note.excluded();
        if (door.isOwnersQuestion()) {
            reasons.put(Answer.NO, "The host only stores or deletes what the workload leaves.");
            reasons.put(Answer.YES, "");
        } else {
            boolean writable = door.key().isMount() && !Boolean.TRUE.equals(door.readOnly());
            reasons.put(
                    writable ? Answer.PERMIT_WRITING : Answer.PERMIT,
                    English.or(note.permitted(), need(door, writable)));
            reasons.put(
                    Answer.EXCLUDE,
                    English.or(excluded == null ? null : excluded.reason(), "This assessment need not cover it."));
        }
        if (decision == null) {
            return new Question(
                    door, door.isOwnersQuestion() && !door.findings().isEmpty() ? Answer.YES : Answer.NONE, reasons);
        }
        Answer answer = switch (decision.choice()) {
            case PERMITTED -> decision.writable().isEmpty() ? Answer.PERMIT : Answer.PERMIT_WRITING;
            case EXCLUDED -> Answer.EXCLUDE;
            case ANSWERED_NO -> Answer.NO;
        };
        // The assessment's copy of the reason is masked, and must not be written back.
        Judgement judgement = answer == Answer.NO ? note.closed() : answer == Answer.EXCLUDE ? excluded : null;
        reasons.put(answer, English.or(judgement == null ? note.permitted() : judgement.reason(), decision.reason()));
        return new Question(door, answer, reasons);
    }

    private String need(InterfaceVerdict door, boolean writable) {
        if (door.surface() == Surface.SECRETS) {
            return "The credential is the workload's own, and its task needs it.";
        }
        if (door.key().isMount()) {
            return OwnerDecisions.isTaskDirectory(door, records)
                    ? "It is the task's own folder."
                    : "The task needs to read " + (writable ? "and change " : "") + "these files.";
        }
        return door.role() == Role.POWER
                ? "The task needs this privilege."
                : door.reach() == Reach.NETWORK ? "The task needs this connection." : "The task needs it.";
    }
}
