package app.metes.ui.surface;

import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.State;
import app.metes.ui.widget.Command;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.MapInterfaces;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What can be said of an interface. Each is offered only where the rules would let it count. */
public enum DoorDecision {
    ASK_OWNER("Ask the owner…", sheets -> sheets.reviews().askOwner()),
    AUTHORISE("Add to an authority…", MappingSheets::authorise),
    RENEW("Renew for this revision…", MappingSheets::renew),
    PERMIT("Permit…", MappingSheets::permit),
    PERMIT_WRITING("Permit writing…", MappingSheets::permitWriting),
    EXCLUDE("Exclude…", MappingSheets::exclude),
    LIMIT("State its limit…", sheets -> sheets.reviews().limit()),
    CLOSE("Close on review…", sheets -> sheets.reviews().closeOnReview()),
    STATE_MECHANISM("State what stops it…", sheets -> sheets.reviews().stateMechanism()),
    REQUEST_REVIEW("Request a scoped review…", MappingSheets::requestReview);

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Consumer<MappingSheets> question;

    DoorDecision(String label, Consumer<MappingSheets> question) {
        this.label = label;
        this.question = question;
    }

    /**
     * Asks about those of the interfaces that it fits. Empty where it fits none.
     *
     * @param workloads those for which it is said; empty for all
     */
    public Optional<Command> on(Workspace workspace, List<InterfaceVerdict> chosen, List<String> workloads) {
        List<InterfaceVerdict> fitting = chosen.stream()
                .filter(door -> workloads.isEmpty()
                        ? fits(workspace, door)
                        : workloads.stream().anyMatch(name -> fits(workspace, WorkloadFocus.narrow(door, name))))
                .toList();
        return fitting.isEmpty() || workspace.readOnly()
                ? Optional.empty()
                : Optional.of(new Command(
                        label,
                        () -> question.accept(
                                new MappingSheets(workspace, fitting, workloads, chosen.size() - fitting.size()))));
    }

    private boolean fits(Workspace workspace, InterfaceVerdict door) {
        boolean exposed = door.state() == State.EXPOSED;
        boolean needed = door.needsWord();
        // A limit changes what may be permitted, and not what a review may close.
        boolean toHost = Reach.of(door.key(), door.surface(), door.readOnly()) == Reach.HOST;

        boolean testable = door.key().aim().filter(Aim.SETTING::equals).isEmpty() || door.state() == State.CLOSED;
        return switch (this) {
            case ASK_OWNER -> door.isOwnersQuestion();
            case AUTHORISE -> door.role() != Role.ASSUMED && testable;
            case RENEW ->
                door.canBeWaived()
                        && workspace
                                .revision()
                                .filter(revision -> MapInterfaces.hasLapsed(
                                        workspace.decided().noteOn(door.key()), revision.key()))
                                .isPresent();
            case PERMIT, PERMIT_WRITING, EXCLUDE -> door.canBeWaived();
            case LIMIT ->
                needed && !door.canBeWaived() && door.state() != State.CLOSED && MapInterfaces.canBeLimited(door);
            case CLOSE -> door.isUndecided() && !door.isOwnersQuestion() && !(exposed && toHost);
            case STATE_MECHANISM ->
                needed && testable && !toHost && !door.cases().isEmpty();
            case REQUEST_REVIEW -> door.status() != Status.CLOSED && !door.isSpareDefence();
        };
    }
}
