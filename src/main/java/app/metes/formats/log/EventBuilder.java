package app.metes.formats.log;

import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.FileFacts;
import app.metes.model.fact.Place;
import app.metes.model.fact.Protocol;
import app.metes.model.fact.Resource;
import app.metes.model.fact.Span;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers one event. Whatever a record leaves out stays unstated. */
public final class EventBuilder {
    private static final int MOST_RESOURCES = 64;
    private static final String UNSET_ID = "4294967295";

    private final List<Resource> resources = new ArrayList<>(3);
    private final List<String> uids = new ArrayList<>(2);
    private final Place place;
    private @Nullable Span time;
    private Action action = Action.UNSTATED;
    private Effect effect = Effect.UNSTATED;
    private @Nullable String errno;
    private @Nullable String container;
    private @Nullable String pod;
    private @Nullable String serviceAccount;
    private @Nullable String label;
    private @Nullable String address;
    private @Nullable String process;
    private @Nullable String intent;
    private @Nullable Protocol protocol;
    private @Nullable Denier mechanism;
    private boolean onlyStated;
    private @Nullable String unsandboxedBy;
    private @Nullable FileFacts file;

    public EventBuilder(Place place) {
        this.place = place;
    }

    public EventBuilder at(@Nullable Instant instant) {
        return between(instant, instant);
    }

    /** Either end may stand for both. */
    public EventBuilder between(@Nullable Instant start, @Nullable Instant end) {
        Instant from = start == null ? end : start;
        time = from == null ? null : new Span(from, end == null || end.isBefore(from) ? from : end);
        return this;
    }

    public EventBuilder action(Action shown) {
        action = shown;
        return this;
    }

    public EventBuilder effect(Effect shown) {
        effect = shown;
        return this;
    }

    /** Sets the effect too. */
    public EventBuilder failedWith(String name) {
        errno = name;
        effect = name.startsWith("ERESTART") ? Effect.UNSTATED : Effect.ofErrno(name);
        return this;
    }

    public EventBuilder names(@Nullable Resource resource) {
        if (resource != null && resources.size() < MOST_RESOURCES && !resources.contains(resource)) {
            resources.add(resource);
        }
        return this;
    }

    public EventBuilder names(List<Resource> all) {
        all.forEach(this::names);
        return this;
    }

    public EventBuilder names(Resource.Type type, @Nullable String name) {
        return name == null || name.isEmpty() ? this : names(new Resource(type, name));
    }

    public EventBuilder uid(@Nullable String written) {
        String id = written == null ? null : Resources.wholeNumber(written);
        if (stated(id) != null && !UNSET_ID.equals(id) && !"-1".equals(id) && !uids.contains(id)) {
            uids.add(id);
        }
        return this;
    }

    /** Without its runtime's scheme. */
    public EventBuilder container(@Nullable String id) {
        int scheme = id == null ? -1 : id.indexOf("://");
        container = stated(id == null || scheme < 0 ? id : id.substring(scheme + 3));
        return this;
    }

    public EventBuilder pod(@Nullable String namespace, @Nullable String name) {
        pod = qualified(namespace, name);
        return this;
    }

    public EventBuilder serviceAccount(@Nullable String namespace, @Nullable String name) {
        serviceAccount = qualified(namespace, name);
        return this;
    }

    /** A service account's user name, or any other user of the Kubernetes API. */
    public EventBuilder apiUser(@Nullable String user) {
        String prefix = "system:serviceaccount:";
        return serviceAccount(
                null,
                user != null && user.startsWith(prefix)
                        ? user.substring(prefix.length()).replace(':', '/')
                        : user);
    }

    public EventBuilder label(@Nullable String context) {
        label = stated(context);
        return this;
    }

    public EventBuilder address(@Nullable String source) {
        address = source == null ? null : stated(Resources.withoutPort(source));
        return this;
    }

    public EventBuilder process(@Nullable String name) {
        process = stated(name);
        return this;
    }

    public EventBuilder intent(@Nullable String text) {
        intent = stated(text);
        return this;
    }

    /** From a name or an IP protocol number. */
    public EventBuilder protocol(@Nullable String written) {
        protocol = Protocol.of(written);
        return this;
    }

    /** What wrote the record. It is kept only for a denial. */
    public EventBuilder judgedBy(Denier judge) {
        mechanism = judge;
        return this;
    }

    /** Marks it as a transcript's word. */
    public EventBuilder onlyStated() {
        onlyStated = true;
        return this;
    }

    public EventBuilder unsandboxedBy(@Nullable String argument) {
        unsandboxedBy = argument;
        return this;
    }

    public EventBuilder file(FileFacts found) {
        file = found;
        return this;
    }

    public Event build() {
        Actor actor = new Actor(List.copyOf(uids), container, pod, serviceAccount, label, address, process);
        return new Event(
                place,
                time,
                action,
                List.copyOf(resources),
                effect,
                errno,
                actor,
                intent,
                protocol,
                effect == Effect.DENIED ? mechanism : null,
                onlyStated,
                unsandboxedBy,
                file);
    }

    private static @Nullable String qualified(@Nullable String namespace, @Nullable String name) {
        return stated(name) == null ? null : stated(namespace) == null ? name : namespace + "/" + name;
    }

    private static @Nullable String stated(@Nullable String value) {
        if (value == null || value.length() > "(null)".length()) {
            return value;
        }
        return switch (value) {
            case "", "-", "?", "<NA>", "(null)", "unset" -> null;
            default -> value;
        };
    }
}
