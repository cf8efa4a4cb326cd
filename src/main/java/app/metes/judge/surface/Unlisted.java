package app.metes.judge.surface;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.SensitiveRights;
import app.metes.model.fact.State;
import app.metes.model.target.Right;
import app.metes.model.target.SensitiveCalls;
import app.metes.secret.Variables;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Readers list only the variables, rights and system calls that look dangerous, so the absence of another shows nothing. */
final class Unlisted {
    private Unlisted() {}

    /**
     * Empty where a list of all its kind would have named it.
     *
     * @param listed whether a file says that it lists all of the kind
     */
    static Optional<String> because(InterfaceKey asked, boolean listed, Function<InterfaceKey, State> states) {
        String name = asked.target();
        if (asked.is(Kind.SENSITIVE_SYSCALL) && name != null) {
            Predicate<String> mayHave = capability -> states.apply(Kind.CAPABILITY.key(capability)) != State.CLOSED;
            return !SensitiveCalls.isSensitive(name)
                    ? Optional.of(
                            "It is not among the sensitive calls, so the filter may allow it without its being listed.")
                    : Optional.of(
                                    "An engine's default profile allows it, so the filter may allow it without its being listed.")
                            .filter(_ -> !listed && SensitiveCalls.allowedByDefault(name, true, mayHave));
        }
        if (asked.is(Kind.SECRET_ENV) && name != null && !Variables.namesSecret(name)) {
            return Optional.of("Its name does not look like a credential's, so it may be set without being listed.");
        }
        return asked.parsed() instanceof Right right
                        && !SensitiveRights.wouldBeListed(right)
                        && states.apply(Kind.CLUSTER_API.key()) != State.CLOSED
                ? Optional.of(
                        "It is not among the sensitive rights, so the account may have it without its being listed.")
                : Optional.empty();
    }
}
