package app.metes.formats.log.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.Resources;
import app.metes.formats.log.SystemCalls;
import app.metes.model.fact.Action;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.Event;
import app.metes.model.fact.Place;
import app.metes.model.fact.Resource;
import app.metes.text.Times;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of one alert that say what happened. A rule's output decides which of them are there. */
final class FalcoAlert {
    enum Part {
        RULE("rule"),
        TIME("time"),
        NANOS("evt.time", "evt.rawtime", "evt.time.iso8601"),
        CALL("evt.type", "syscall.type"),
        RESULT("evt.res"),
        RAW_RESULT("evt.rawres", "evt.arg.res"),
        FLAGS("evt.arg.flags"),
        OPENS_TO_READ("evt.is_open_read"),
        OPENS_TO_WRITE("evt.is_open_write"),
        NEW_USER("evt.arg.uid", "evt.arg.euid"),
        DESCRIPTOR("fd.name"),
        PATH("fs.path.name"),
        SOURCE("fs.path.source"),
        TARGET("fs.path.target"),
        ARGUMENT("evt.arg.path", "evt.arg.name", "evt.arg.filename"),
        PROTOCOL("fd.l4proto"),
        SERVER("fd.sip"),
        SERVER_NAME("fd.sip.name"),
        SERVER_PORT("fd.sport"),
        PROGRAM("proc.exepath"),
        DIRECTORY("proc.cwd"),
        PROCESS("proc.name"),
        UID("user.uid"),
        USER("user.name"),
        CONTAINER("container.id", "container.full_id"),
        NAMESPACE("k8s.ns.name"),
        POD("k8s.pod.name"),
        API_USER("ka.user.name"),
        VERB("ka.verb"),
        API_RESOURCE("ka.target.resource"),
        SUBRESOURCE("ka.target.subresource"),
        DECISION("ka.auth.decision"),
        STATUS("ka.response.code");

        private final List<String> names;

        Part(String... names) {
            this.names = List.of(names);
        }

        boolean namesActor() {
            return this == PROCESS
                    || this == UID
                    || this == USER
                    || this == CONTAINER
                    || this == NAMESPACE
                    || this == POD;
        }
    }

    private static final int PARTS = Part.values().length;
    private static final int SLOTS = 256;

    /** An open hash table, so that a name can be looked up where it stands in a line. */
    private static final @Nullable Named[] BY_NAME = new Named[SLOTS];

    private record Named(
            @SuppressWarnings("ArrayRecordComponent") byte[] name, Part part) {}

    static {
        for (Part part : Part.values()) {
            for (String written : part.names) {
                byte[] name = written.getBytes(ISO_8859_1);
                int slot = slot(name, 0, name.length);
                while (BY_NAME[slot] != null) {
                    slot = (slot + 1) % SLOTS;
                }
                BY_NAME[slot] = new Named(name, part);
            }
        }
    }

    private final @Nullable String[] values = new String[PARTS];

    static @Nullable Part partNamed(String name) {
        byte[] bytes = name.getBytes(ISO_8859_1);
        return partNamed(bytes, 0, bytes.length);
    }

    static @Nullable Part partNamed(byte[] text, int start, int end) {
        for (int slot = slot(text, start, end); ; slot = (slot + 1) % SLOTS) {
            Named named = BY_NAME[slot];
            if (named == null) {
                return null;
            }
            if (Arrays.equals(named.name(), 0, named.name().length, text, start, end)) {
                return named.part();
            }
        }
    }

    private static int slot(byte[] text, int start, int end) {
        return end == start ? 0 : (31 * (end - start) + 7 * text[start] + text[end - 1]) & (SLOTS - 1);
    }

    void set(@Nullable Part part, String value) {
        if (part != null && !value.isEmpty() && !value.equals("<NA>")) {
            values[part.ordinal()] = value;
        }
    }

    void report(Place place, Times times, LogTally tally) {
        String rule = get(Part.RULE);
        String written = get(Part.TIME) != null ? get(Part.TIME) : get(Part.NANOS);
        if (rule == null) {
            tally.skip(place.line(), JsonLogFormat.FOREIGN);
            return;
        }
        if (rule.startsWith("Falco internal") && rule.contains("drop")) {
            tally.dropped(place.line());
        }
        if (written == null) {
            tally.timeless(place.line(), "Collect the log with its times.");
        }
        EventBuilder event = new EventBuilder(place)
                .at(written == null ? null : tally.time(times.parse(written), place.line()))
                .uid(get(Part.UID) == null && "root".equals(get(Part.USER)) ? "0" : get(Part.UID))
                .container(get(Part.CONTAINER))
                .pod(get(Part.NAMESPACE), get(Part.POD))
                .process(get(Part.PROCESS));
        if (get(Part.API_USER) != null || get(Part.API_RESOURCE) != null) {
            event.action(Action.REQUEST)
                    .apiUser(get(Part.API_USER))
                    .names(ApiCalls.resources(get(Part.VERB), get(Part.API_RESOURCE), get(Part.SUBRESOURCE)))
                    .effect(ApiCalls.effect(get(Part.STATUS), get(Part.API_USER), get(Part.DECISION)))
                    .judgedBy(Denier.API);
        } else {
            systemCall(event);
        }
        Event shown = event.build();
        if (shown.resources().isEmpty()) {
            tally.warn(
                    place.line(),
                    "This alert names nothing that an attempt could match. Add %evt.type, %fd.name and %evt.res to its rule's output.");
        }
        tally.recordOf(shown);
    }

    private void systemCall(EventBuilder event) {
        String call = get(Part.CALL);
        Action action = call == null ? Action.UNSTATED : action(call);
        String descriptor = get(Part.DESCRIPTOR);
        int arrow = descriptor == null || descriptor.startsWith("/") ? -1 : descriptor.indexOf("->");
        if (descriptor != null && arrow >= 0) {
            int path = descriptor.indexOf(' ', arrow);
            if (path >= 0) {
                event.names(Resources.socket(descriptor.substring(path + 1), null));
            } else if (descriptor.indexOf(':', arrow) > 0) {
                event.names(lastColonIsPort(descriptor.substring(arrow + 2)));
            }
            action = call == null ? Action.CONNECT : action;
        } else {
            event.names(Resources.path(descriptor, null));
        }
        event.names(Resources.endpoint(get(Part.SERVER), get(Part.SERVER_PORT)))
                .names(Resources.endpoint(get(Part.SERVER_NAME), get(Part.SERVER_PORT)))
                .names(descriptor == null ? paths(call == null ? "" : call) : List.of())
                .protocol(get(Part.PROTOCOL))
                .names(Resource.Type.SYSCALL, call)
                .action(action);
        String result = get(Part.RESULT) != null ? get(Part.RESULT) : get(Part.RAW_RESULT);
        boolean succeeded = result != null && (result.equals("SUCCESS") || Character.isDigit(result.charAt(0)));
        // After an execution that failed, the program is still the caller.
        if (action == Action.EXECUTE && (succeeded || result == null)) {
            event.names(Resources.path(get(Part.PROGRAM), null));
        }
        if (result == null) {
            return;
        }
        if (succeeded) {
            boolean sendsNothing = "connect".equals(call) && "udp".equals(get(Part.PROTOCOL));
            event.effect(sendsNothing ? Effect.UNSTATED : SystemCalls.onSuccess(call == null ? "" : call));
        } else {
            int name = result.indexOf('(');
            event.failedWith(
                    result.startsWith("E") ? result : Errnos.normalise(name < 0 ? result : result.substring(0, name)));
        }
    }

    /** Falco resolves its fs.path fields itself. A link's two ends are left out, since one of them is only text. */
    private List<Resource> paths(String call) {
        List<Resource> paths = new ArrayList<>(2);
        for (Part part : call.contains("link") && !call.startsWith("unlink")
                ? List.of(Part.PATH)
                : List.of(Part.PATH, Part.SOURCE, Part.TARGET)) {
            Stream.ofNullable(Resources.path(get(part), null)).forEach(paths::add);
        }
        String argument = get(Part.ARGUMENT);
        if (paths.isEmpty() && argument != null) {
            // A relative name may be followed by its full form in brackets, and may start from any directory's
            // descriptor.
            int full = argument.endsWith(")") && !argument.startsWith("/") ? argument.indexOf("(/") : -1;
            String directory = call.endsWith("at") || call.endsWith("at2") ? null : get(Part.DIRECTORY);
            Stream.ofNullable(Resources.path(
                            full < 0 ? argument : argument.substring(full + 1, argument.length() - 1), directory))
                    .forEach(paths::add);
        }
        return paths;
    }

    private Action action(String call) {
        String flags = Objects.requireNonNullElse(get(Part.FLAGS), "");
        if (SystemCalls.opens(call)) {
            boolean reads = "true".equals(get(Part.OPENS_TO_READ));
            if ("true".equals(get(Part.OPENS_TO_WRITE))) {
                return reads ? Action.READ_WRITE : Action.WRITE;
            }
            return reads && flags.isEmpty() ? Action.READ : SystemCalls.ofOpen(flags);
        }
        boolean toRoot = SystemCalls.userArguments(call) > 0
                && ("root".equals(get(Part.NEW_USER)) || "0".equals(get(Part.NEW_USER)));
        boolean newNamespace = call.equals("unshare") && (flags.isEmpty() || flags.contains("CLONE_NEW"));
        return toRoot || newNamespace ? Action.RAISE_PRIVILEGE : SystemCalls.action(call);
    }

    /** Falco puts no brackets round an IPv6 address. */
    private static @Nullable Resource lastColonIsPort(String destination) {
        int colon = destination.lastIndexOf(':');
        return Resources.endpoint(destination.substring(0, colon), destination.substring(colon + 1));
    }

    private @Nullable String get(Part part) {
        return values[part.ordinal()];
    }
}
