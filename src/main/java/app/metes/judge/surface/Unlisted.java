package app.metes.judge.surface;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.SensitiveRights;
import app.metes.model.fact.State;
import app.metes.model.target.Right;
import app.metes.secret.Variables;
import java.util.Optional;
import java.util.function.Function;

/** Readers list only the variables and rights that look dangerous, so the absence of another shows nothing. */
final class Unlisted {
    private Unlisted() {}

    /** Empty where a list of all its kind would have named it. */
    static Optional<String> because(InterfaceKey asked, Function<Kind, State> states) {
        String name = asked.target();
        if (asked.is(Kind.SECRET_ENV) && name != null && !Variables.namesSecret(name)) {
            return Optional.of("Its name does not look like a credential's, so it may be set without being listed.");
        }
        return asked.parsed() instanceof Right right
                        && !SensitiveRights.wouldBeListed(right)
                        && states.apply(Kind.CLUSTER_API) != State.CLOSED
                ? Optional.of(
                        "It is not among the sensitive rights, so the account may have it without its being listed.")
                : Optional.empty();
    }
}
