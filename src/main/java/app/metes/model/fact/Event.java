package app.metes.model.fact;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * One operation that a log shows. A record with a denial beside a successful call yields an event for each.
 *
 * @param time as the log gives it, before the clock offset; null where its zone or date is unknown
 * @param intent for a tool call, its arguments and stated purpose as text
 * @param deniedBy for a denial whose record names what gave it
 * @param stated whether it is only a transcript's word, which may raise a signal and never corroborates
 * @param unsandboxedBy for a tool call that asks to run outside the sandbox, the argument that asks
 * @param file of the file that it names, where the call got as far as finding it
 */
public record Event(
        Place place,
        @Nullable Span time,
        Action action,
        List<Resource> resources,
        Effect effect,
        @Nullable String errno,
        Actor actor,
        @Nullable String intent,
        @Nullable Protocol protocol,
        @Nullable Denier deniedBy,
        boolean stated,
        @Nullable String unsandboxedBy,
        @Nullable FileFacts file) {
    /** Such as "cat: read /etc/key, denied (EACCES)". */
    public String describe() {
        StringJoiner named = new StringJoiner(", ");
        StringJoiner calls = new StringJoiner(", ");
        boolean onlyCalls = true;
        for (Resource resource : resources) {
            (resource.type() == Resource.Type.SYSCALL ? calls : named).add(resource.name());
            onlyCalls &= resource.type() == Resource.Type.SYSCALL;
        }
        String what = (onlyCalls ? calls : named).toString();
        String who = actor.process() == null ? "" : actor.process() + ": ";
        String verb = action == Action.UNSTATED || action == Action.OTHER
                ? ""
                : action.id().replace('-', ' ') + " ";
        String result = switch (effect) {
            case UNSTATED -> "no result shown";
            case LET_OUT -> "let out, with no answer shown";
            case UNAUTHENTICATED -> "refused for want of authentication";
            case ON_MASK -> "reached only a mask";
            case SUCCEEDED, DENIED, FAILED, NOT_ENFORCED -> effect.id().replace('-', ' ');
        };
        return who + verb + what + ", " + result + (errno == null ? "" : " (" + errno + ")");
    }
}
