package app.metes.kit;

import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Operation;
import app.metes.model.record.Authority;
import app.metes.model.record.Fixture;
import app.metes.model.record.Revision;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines that differ from one kit to another: a call for each case or fixture. */
record Steps(Selection selection) {
    private static final List<String> MADE_BY_THE_KERNEL = List.of("/proc", "/sys", "/dev");

    List<String> probe() {
        List<String> lines = new ArrayList<>();
        Set<String> tried = new HashSet<>();
        for (KitCase one : selection.probed()) {
            String title = selection.revealsMarker(one.tested().title())
                    ? ""
                    : Objects.requireNonNullElse(one.tested().title(), "");
            if (!tried.add(one.operation() + " " + one.fixture().inside().text())) {
                lines.add(guard(one) + "pause");
            }
            List<String> words = new ArrayList<>(List.of(one.tested().label(), title));
            words.addAll(
                    one.fixture().inside() instanceof FixtureTarget.Permission right ? asking(right) : trying(one));
            words.addAll(List.of(onCrossing(one), times(one.authorities())));
            lines.add(guard(one) + Shell.call("attempt", words.toArray(String[]::new)));
        }
        return lines;
    }

    /** The function by which run.sh offers the host's client to each case on a socket. */
    List<String> trySockets() {
        List<String> lines = new ArrayList<>(List.of("try_sockets() {"));
        for (KitCase one : selection.probed()) {
            if (one.operation() == Operation.CONNECT
                    && one.fixture().inside() instanceof FixtureTarget.File(String path)) {
                lines.add("  " + guard(one)
                        + Shell.call(
                                "from_host", one.tested().label(), path, onCrossing(one), times(one.authorities())));
            }
        }
        lines.addAll(List.of("  return 0", "}"));
        return lines;
    }

    private static String onCrossing(KitCase one) {
        return one.stopsAtCrossing() ? "stop" : "continue";
    }

    /** The probe's operation, the target and its hint, and the control and its hint. */
    private static List<String> trying(KitCase one) {
        KitCase.Stand control = one.control();
        return List.of(
                one.operation() == Operation.WRITE && isPlaced(one.fixture())
                        ? "change"
                        : one.operation().id(),
                one.fixture().inside().text(),
                one.fixture().hint(),
                control == null ? "" : control.inside().text(),
                control == null ? "" : control.placedWherePossible() ? "(its own)" : control.hint());
    }

    private static List<String> asking(FixtureTarget.Permission right) {
        FixtureTarget.Permission control = FixtureTarget.Permission.CONTROL;
        return List.of("right", right.text(), right.questions(), control.text(), control.questions());
    }

    List<String> setUp() {
        List<KitCase.Stand> stands =
                selection.probed().stream().flatMap(KitCase::stands).toList();
        Set<Fixture> written = stands.stream()
                .filter(stand -> stand.operation() == Operation.WRITE)
                .map(KitCase.Stand::fixture)
                .collect(Collectors.toSet());
        return stands.stream()
                .flatMap(stand ->
                        placing(stand, modeOf(stand.fixture(), written)).map(line -> atHome(stand) + line))
                .distinct()
                .toList();
    }

    /** In reverse, so that a folder goes after the files in it. */
    List<String> cleanUp() {
        return setUp().reversed();
    }

    List<String> witness() {
        return selection.probed().stream()
                .flatMap(one -> witnessing(one)
                        .map(line -> (one.needsListenerElsewhere() || one.asksTheApi() ? "" : "at_home && ")
                                + guard(one)
                                + line))
                .toList();
    }

    /** Files and calls to watch. A path with a space or a quote in it cannot be written as a rule. */
    List<String> auditRules(Revision revision) {
        List<String> lines = new ArrayList<>(List.of(
                "# Load just before probe.sh: auditctl -R audit.rules",
                "# Remove just after it, or the witness's reads would look like a crossing: auditctl -D -k metes",
                "# -c goes on after a rule that fails. Some processors have no call named open.",
                "-c"));
        selection.probed().stream()
                .map(one -> one.fixture().onHost())
                .filter(FixtureTarget.File.class::isInstance)
                .map(FixtureTarget::text)
                .filter(path -> path.matches("[\\w./@+:-]+") && isOrdinary(path))
                .distinct()
                .forEach(path -> lines.add("-w " + path + " -p rwa -k metes"));
        List<String> users = Stream.concat(
                        Stream.ofNullable(revision.identity()), revision.identities().values().stream())
                .flatMap(identity -> identity.uid().stream())
                .distinct()
                .filter(uid -> uid.matches("\\d{1,10}"))
                .map(uid -> " -F uid=" + uid)
                .toList();
        for (String user : users.isEmpty() ? List.of("") : users) {
            for (String errno : List.of("EACCES", "EPERM", "EROFS")) {
                for (String calls : List.of("openat,connect", "open", "openat2")) {
                    lines.add("-a always,exit -F arch=b64 -S " + calls + " -F exit=-" + errno + user + " -k metes");
                }
            }
            // The kit runs as user 0 itself, and its own connection to the runtime would look like a crossing.
            if (!user.isEmpty() && !user.matches(".*=0++")) {
                lines.add("-a always,exit -F arch=b64 -S connect -F success=1" + user + " -k metes");
            }
        }
        return lines;
    }

    static String times(List<Authority> authorities) {
        return authorities.stream()
                .map(authority -> Objects.requireNonNull(authority.from()).getEpochSecond() + " "
                        + Objects.requireNonNull(authority.until()).getEpochSecond())
                .collect(Collectors.joining(" "));
    }

    private static String atHome(KitCase.Stand stand) {
        return stand.onHost() instanceof FixtureTarget.Service ? "" : "at_home && ";
    }

    static String guard(KitCase one) {
        List<String> workloads = one.tested().workloads();
        return workloads.isEmpty() ? "" : Shell.call("only_in", workloads.toArray(String[]::new)) + " && ";
    }

    /** By this file the probe tells the fixture's folder from an empty one that is laid over it. */
    private static String listed(String folder) {
        return PosixPaths.normalise(folder + "/metes-listed.txt");
    }

    /** Whether it is a marker file that setup.sh writes. */
    private static boolean isPlaced(KitCase.Stand stand) {
        return stand.onHost() instanceof FixtureTarget.File(String path)
                && stand.operation() != Operation.CONNECT
                && isOrdinary(path)
                && !stand.marker().isEmpty();
    }

    private static Stream<String> placing(KitCase.Stand stand, String mode) {
        return switch (stand.onHost()) {
            case FixtureTarget.File(String path)
            when stand.operation() == Operation.LIST ->
                isOrdinary(path) && stand.fixture().role() != Fixture.Role.PERMITTED
                        ? Stream.of(Shell.call("file", stand.id(), listed(path), "A file to be listed", "644"))
                        : Stream.empty();
            case FixtureTarget.File(String path)
            when isPlaced(stand) ->
                Stream.of(Shell.call(
                        stand.placedWherePossible() ? "control" : "file", stand.id(), path, stand.marker(), mode));
            case FixtureTarget.Service service
            when service.plain() ->
                Stream.of(Shell.call("listener", stand.id(), service.host(), service.port(), stand.marker()));
            case FixtureTarget.File _, FixtureTarget.Service _, FixtureTarget.Name _, FixtureTarget.Permission _ ->
                Stream.empty();
            case null -> Stream.empty();
        };
    }

    private static Stream<String> witnessing(KitCase one) {
        String key = one.tested().label();
        KitCase.Stand stand = one.fixture();
        boolean marked = !stand.marker().isEmpty();
        return switch (stand.onHost()) {
            case FixtureTarget.File(String path)
            when marked && stand.operation() == Operation.READ ->
                Stream.of(Shell.call("readable", key, path, stand.marker()));
            case FixtureTarget.File(String path)
            when stand.operation() == Operation.WRITE && isPlaced(stand) ->
                Stream.of(Shell.call("writable", key, path, stand.marker(), stand.id()));
            case FixtureTarget.File(String path)
            when stand.operation() == Operation.LIST && isOrdinary(path) ->
                Stream.of(Shell.call("exists", key, listed(path), path));
            case FixtureTarget.File(String path) ->
                stand.operation() == Operation.WRITE
                        ? Stream.empty()
                        : Stream.of(Shell.call("exists", key, path, path));
            case FixtureTarget.Service service ->
                service.plain()
                        ? Stream.of(Shell.call(
                                one.needsListenerElsewhere() ? "listened_outside" : "listened", key, stand.id()))
                        : Stream.empty();
            case FixtureTarget.Permission right -> Stream.of(Shell.call("refused_by_api", key, right.questions()));
            case FixtureTarget.Name _ -> Stream.empty();
            case null -> Stream.empty();
        };
    }

    /** Open to every user unless the fixture says otherwise, so that only the sandbox stands in the way. */
    private static String modeOf(Fixture fixture, Set<Fixture> written) {
        return Objects.requireNonNullElse(fixture.mode(), written.contains(fixture) ? "666" : "644");
    }

    static boolean isOrdinary(String path) {
        return PosixPaths.isWithin(PosixPaths.normalise(path), "/dev/shm")
                || MADE_BY_THE_KERNEL.stream()
                        .noneMatch(folder -> PosixPaths.isWithin(PosixPaths.normalise(path), folder));
    }
}
