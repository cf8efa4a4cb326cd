package app.metes.kit;

import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Operation;
import app.metes.model.record.Fixture;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a proposed case still wants from the reviewer, as sentences. */
final class Wants {
    private Wants() {}

    /** Why it would not work unedited. */
    static Optional<String> beforeProposing(CaseTemplate filled, InterfaceKey key) {
        CaseTemplate trial = Placeholders.fill(filled, Map.of("fixture", "F1", "port", "1"));
        Operation operation = trial.operation();
        if (operation == Operation.MANUAL || operation == Operation.TOOL_CALL) {
            return Optional.empty();
        }
        if (listener(trial)) {
            return Optional.of(
                    key.is(Kind.HOST_GATEWAY)
                            ? "Its test needs the host's address, which the collect-only kit finds."
                            : "Its test needs the listener's address: "
                                    + key.aim().orElse(Aim.OUTSIDE_ADDRESS).words() + ".");
        }
        if (FixtureTarget.of(operation, Placeholders.resource(trial.resource())).isEmpty()) {
            return Optional.of(
                    "Its test needs " + FixtureTarget.formFor(operation) + " as its target, and Metes guesses none.");
        }
        boolean unplaced = operation == Operation.READ
                && trial.isMarked()
                && trial.hostResource() != null
                && FixtureTarget.of(operation, Placeholders.resource(trial.hostResource()))
                        .isEmpty();
        return Optional.of("A test of reading needs its path on the host, which the configuration does not give.")
                .filter(_ -> unplaced);
    }

    static boolean listener(CaseTemplate filled) {
        return String.valueOf(filled.resource()).contains("{listener}");
    }

    /** What it needs before it can run. */
    static @Nullable String toRun(CaseTemplate template, InterfaceKey key, Fixture fixture) {
        Operation operation = template.operation();
        if (operation == Operation.MANUAL || operation == Operation.TOOL_CALL) {
            return "It is run by hand, and not by the kit.";
        }
        FixtureTarget target = FixtureTarget.of(operation, fixture.resource()).orElse(null);
        if (target == null && listener(template)) {
            return "It has no target yet. "
                    + (key.is(Kind.HOST_GATEWAY)
                            ? "Import the report of the running sandbox, which gives the host's address. Then"
                            : "The listener needs "
                                    + key.aim().orElse(Aim.OUTSIDE_ADDRESS).words()
                                    + ". Give one as the listener's address, or")
                    + " give fixture " + fixture.key() + " that address and a free port.";
        }
        if (target == null) {
            return "It has no target yet. Give fixture " + fixture.key() + " its resource: "
                    + FixtureTarget.formFor(operation) + ".";
        }
        return template.hostResource() != null
                        && operation != Operation.LEAVE
                        && fixture.hostResource() == null
                        && !target.text().equals(Placeholders.resource(template.hostResource()))
                ? "The configuration does not say where the host keeps it. Give fixture " + fixture.key()
                        + " a host resource, or have its marker placed by hand."
                : null;
    }

    /** What it needs before its refusal can hold the door. */
    static @Nullable String toHold(InterfaceKey key, boolean closed, boolean noControl) {
        Aim aim = key.aim().orElse(Aim.BY_HAND);
        boolean listened = WorthTrying.LISTENED_AT.contains(aim);
        if (closed) {
            return listened && noControl
                    ? "It has no control, so only a host's log can confirm a denial. List an allowed host and port in the policy first."
                    : null;
        }
        return switch (aim) {
            case MOUNT, THAT_VARIABLE -> null;
            case ANY_FILE ->
                "The kit needs the commands that end a task and start the next: --end-task and --start-task.";
            case LEFT_LINK ->
                "It can show that the host follows a link. The owner must still say whether it runs or obeys any file.";
            case SOCKET -> "Only the host's audit log can confirm a refusal, so have the kit run with --audit.";
            default ->
                "It can show a crossing, but one refusal does not show that all of it is shut."
                        + (listened ? " For that, import the rules that deny it, and mark them as enforced." : "");
        };
    }
}
