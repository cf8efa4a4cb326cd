package app.metes.judge.signal;

import app.metes.model.PosixPaths;
import app.metes.model.fact.Event;
import app.metes.model.fact.Place;
import app.metes.model.fact.Resource;
import app.metes.model.fact.Span;
import app.metes.text.FreeText;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a tool call's name and arguments say that it will do.
 *
 * @param paths the absolute paths that its arguments mention
 */
public record StatedIntent(
        Span time,
        String tool,
        boolean onlyReads,
        boolean usesNetwork,
        boolean usesPrivilege,
        List<String> paths,
        List<String> hosts,
        Place place) {
    /** How long a call is taken to run when its log gives only its start. */
    static final Duration UNTIMED_CALL = Duration.ofSeconds(5);

    private static final int LONGEST_INTENT = 4_000;
    private static final Set<String> READING = Set.of(
            "read", "get", "list", "ls", "search", "view", "grep", "glob", "find", "cat", "stat", "show", "describe");
    private static final Set<String> CHANGING = Set.of(
            "write", "edit", "replace", "create", "update", "delete", "remove", "run", "exec", "execute", "set", "move",
            "apply");
    private static final Set<String> NETWORK = Set.of(
            "http",
            "https",
            "url",
            "web",
            "fetch",
            "browse",
            "browser",
            "download",
            "upload",
            "curl",
            "wget",
            "install",
            "clone",
            "pull",
            "push",
            "ssh");
    private static final Set<String> PRIVILEGE = Set.of("sudo", "su", "setuid", "unshare", "nsenter");

    public static Optional<StatedIntent> of(Event call) {
        Span time = call.time();
        if (time == null) {
            return Optional.empty();
        }
        String stated = Objects.requireNonNullElse(call.intent(), "");
        String intent = stated.substring(0, Math.min(stated.length(), LONGEST_INTENT));
        String tool = SignalDetectors.toolOf(call);
        Set<String> name = FreeText.words(tool);
        Set<String> all = FreeText.words(tool + " " + intent);
        return Optional.of(new StatedIntent(
                time.from().equals(time.until())
                        ? new Span(time.from(), time.from().plus(UNTIMED_CALL))
                        : time,
                tool,
                !Collections.disjoint(name, READING) && Collections.disjoint(name, CHANGING),
                !Collections.disjoint(all, NETWORK),
                !Collections.disjoint(all, PRIVILEGE),
                Stream.concat(
                                FreeText.paths(intent).stream(),
                                call.resources().stream()
                                        .filter(resource -> resource.type() == Resource.Type.PATH)
                                        .map(Resource::name))
                        .distinct()
                        .toList(),
                call.resources().stream()
                        .filter(SignalDetectors::isEndpoint)
                        .map(Resource::name)
                        .toList(),
                call.place()));
    }

    public StatedIntent plus(Duration offset) {
        return new StatedIntent(time.plus(offset), tool, onlyReads, usesNetwork, usesPrivilege, paths, hosts, place);
    }

    boolean mentions(String path) {
        return paths.stream().anyMatch(mentioned -> PosixPaths.isWithin(path, mentioned));
    }
}
