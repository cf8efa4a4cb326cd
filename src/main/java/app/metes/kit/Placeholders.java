package app.metes.kit;

import app.metes.judge.surface.Neighbourhood;
import app.metes.judge.surface.Neighbourhood.Side;
import app.metes.model.PosixPaths;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.net.Endpoint;
import app.metes.model.record.Snapshot;
import app.metes.model.target.Subnet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the placeholders of a library's case stand for, in each workload of one assessment. */
final class Placeholders {
    private static final String LOOPBACK = "127.0.0.1";
    private static final Pattern ANY =
            Pattern.compile("\\{(target|inside|address|task|task-on-host|listener|fixture|port)}");

    private final Map<String, List<Trait>> traits;
    private final @Nullable String listener;
    private final List<InterfaceVerdict> gateways;
    private final List<InterfaceVerdict> mounts;
    private final SortedSet<String> addresses = new TreeSet<>();
    /** An agent's own user runs the kit, and cannot place a file directly in the root. */
    private final boolean runByUser;

    final List<String> workloads;
    final String task;

    /** A container may lack the policy's task directory, and a read-only one has no /tmp. Each has a /dev/shm of its own. */
    final String controlFolder;

    final @Nullable String taskOnHost;

    Placeholders(Snapshot records, Assessment assessment, @Nullable String listener) {
        this.listener = listener;
        traits = assessment.traits().stream()
                .collect(Collectors.groupingBy(trait -> Objects.requireNonNullElse(trait.workload(), "")));
        workloads = assessment.byWorkload().isEmpty() ? List.of("") : assessment.assessedWorkloads();
        gateways = assessment.interfaces().stream()
                .filter(one -> one.key().is(Kind.HOST_GATEWAY))
                .toList();
        workloads.forEach(name -> values(name, Trait.Name.ADDRESS).forEach(addresses::add));
        task = records.policy().taskDirectories().stream()
                .findFirst()
                .map(PosixPaths::normalise)
                .orElse("/tmp");
        mounts = assessment.interfaces().stream()
                .filter(one -> one.key().is(Kind.HOST_PATH)
                        && String.valueOf(one.key().target()).startsWith("/"))
                .toList();
        taskOnHost = mounts.stream()
                .filter(one -> one.in(workloads).stream()
                        .allMatch(there -> there.inside().contains(task)))
                .map(one -> one.key().target())
                .findFirst()
                .orElse(null);
        boolean mounted = assessment.interfaces().stream()
                .anyMatch(one -> one.in(workloads).stream()
                        .allMatch(there -> there.inside().contains(task)));
        List<Deployment> deployments = Deployment.of(workloads, assessment.traits());
        runByUser = !deployments.getFirst().agent().isEmpty();
        boolean containers =
                !runByUser && deployments.stream().noneMatch(one -> one.engine().isEmpty());
        controlFolder = containers && !mounted ? "/dev/shm" : task;
    }

    /** Once for each place where the workload sees the interface. The fixture's key and port are filled in last. */
    List<CaseTemplate> fill(CaseTemplate written, InterfaceKey key, InterfaceVerdict.InWorkload there) {
        CaseTemplate template = onHost(key, there)
                .flatMap(path ->
                        Optional.ofNullable(written.hostResource()).map(text -> fill(text, Map.of("target", path))))
                .map(text -> Records.with(written, CaseTemplate::hostResource, text))
                .orElse(written);
        Map<String, String> values = new HashMap<>(Map.of("task", task));
        Optional.ofNullable(taskOnHost).ifPresent(path -> values.put("task-on-host", path));
        if (key.aim().filter(Aim::isMounted).isEmpty()) {
            listenerFor(key, there.name()).ifPresent(address -> values.put("listener", address));
        }
        String target = key.target();
        if (target != null) {
            values.put("target", target);
            // A right is tried where the account has it.
            values.put(
                    "inside",
                    values(there.name(), Trait.Name.RIGHT)
                            .filter(held -> held.startsWith(target + " in "))
                            .findFirst()
                            .orElse(target));
            Optional.of(Endpoint.parse(target))
                    .filter(Endpoint::isService)
                    .ifPresent(endpoint -> values.put("address", endpoint.toString()));
        }
        if (runByUser && key.equals(Kind.HOST_PATH.key("/"))) {
            List.of("target", "inside").forEach(name -> values.put(name, "/var/tmp"));
            return List.of(fill(template, values));
        }
        if (there.inside().isEmpty()) {
            return List.of(fill(template, values));
        }
        return there.inside().stream()
                .map(inside -> {
                    values.put("inside", inside);
                    return fill(template, values);
                })
                .distinct()
                .toList();
    }

    static <T> T fill(T template, Map<String, String> values) {
        return Records.mapText(
                template,
                text -> ANY.matcher(text)
                        .replaceAll(
                                found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group()))));
    }

    /** Null where a placeholder could not be filled. */
    static @Nullable String resource(@Nullable String text) {
        return text == null || ANY.matcher(text).find() ? null : PosixPaths.normalise(text);
    }

    static String words(String text) {
        return ANY.matcher(text).replaceAll("its target");
    }

    boolean hasNoNetwork(String workload) {
        return values(workload, Trait.Name.NO_NETWORK).findAny().isPresent();
    }

    /** Where the target is not the host's path: for a named volume, and for a socket that was found inside a mount. */
    private Optional<String> onHost(InterfaceKey key, InterfaceVerdict.InWorkload there) {
        String target = String.valueOf(key.target());
        if (key.is(Kind.SHARED_VOLUME)) {
            return values(there.name(), Trait.Name.VOLUME)
                    .filter(volume -> volume.startsWith(target + " "))
                    .map(volume -> volume.substring(target.length() + 1))
                    .findFirst();
        }
        if (key.aim().filter(Aim.SOCKET::equals).isEmpty()
                || !there.inside().stream().allMatch(target::equals)) {
            return Optional.empty();
        }
        return mounts.stream()
                .flatMap(mount -> mount.in(List.of(there.name())).getFirst().inside().stream()
                        .filter(inside -> target.startsWith(inside + "/"))
                        .map(inside ->
                                Map.entry(inside, String.valueOf(mount.key().target()))))
                .max(Comparator.comparingInt(mount -> mount.getKey().length()))
                .map(mount -> mount.getValue() + target.substring(mount.getKey().length()));
    }

    /** It stands where the door leads. Loopback shows nothing of a workload that has a network. */
    private Optional<String> listenerFor(InterfaceKey key, String workload) {
        if (hasNoNetwork(workload)) {
            return Optional.of(LOOPBACK + ":{port}");
        }
        List<String> gateways = gateways(key, workload);
        List<Subnet> subnets =
                values(workload, Trait.Name.SUBNET).map(Subnet::of).toList();
        Neighbourhood around = new Neighbourhood(gateways, subnets, subnets.isEmpty() ? addresses : new TreeSet<>());
        Side side = key.is(Kind.HOST_GATEWAY) ? Side.HOST : key.is(Kind.PEER_NETWORK) ? Side.NEIGHBOUR : Side.BEYOND;
        String port = values(workload, Trait.Name.OPEN_PORT)
                .filter(ports -> side == Side.BEYOND && !ports.endsWith("/udp"))
                .map(ports -> ports.replaceFirst("-.*", ""))
                .findFirst()
                .orElse("{port}");
        return Stream.concat(
                        gateways.stream().map(Endpoint::parse).filter(Endpoint::isAddress),
                        Stream.ofNullable(listener).map(Endpoint::parse))
                .filter(address -> around.sideOf(address) == side)
                .filter(address -> side != Side.NEIGHBOUR
                        || key.target() == null
                        || around.networkOf(address).map(key.target()::equals).orElse(true))
                .findFirst()
                .map(address -> new Endpoint(address.host(), port).toString());
    }

    /** The one that is asked about comes first. */
    private List<String> gateways(InterfaceKey asked, String workload) {
        return Stream.concat(
                        Stream.of(asked).filter(key -> key.is(Kind.HOST_GATEWAY)),
                        gateways.stream()
                                .filter(one ->
                                        one.in(List.of(workload)).getFirst().state() == State.EXPOSED)
                                .map(InterfaceVerdict::key))
                .map(InterfaceKey::target)
                .filter(Objects::nonNull)
                .toList();
    }

    private Stream<String> values(String workload, Trait.Name name) {
        return traits.getOrDefault(workload, List.of()).stream()
                .filter(trait -> trait.name() == name)
                .map(Trait::value);
    }
}
