package app.metes.lab;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.Configurations;
import app.metes.formats.spi.Document;
import app.metes.model.English;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Starts sandboxes with seeded settings, and compares what Metes reads with what is in effect. docs/internals/lab.md has the method. */
class AgreementTest {
    private static final int SANDBOXES = Integer.getInteger("metes.lab.sandboxes", 6);
    private static final long SEED = Long.getLong("metes.lab.seed", 1);

    private final List<String> disagreements = new ArrayList<>();
    private final Map<LabSandbox.Source, Integer> compared = new TreeMap<>();
    private final Map<LabSandbox.Source, Map<String, Integer>> unknown = new TreeMap<>();

    @Test
    void docker() throws IOException {
        agrees(LabRuntime.Name.DOCKER);
    }

    @Test
    void podman() throws IOException {
        agrees(LabRuntime.Name.PODMAN);
    }

    @Test
    void gvisor() throws IOException {
        agrees(LabRuntime.Name.GVISOR);
    }

    @Test
    void bubblewrap() throws IOException {
        agrees(LabRuntime.Name.BUBBLEWRAP);
    }

    private void agrees(LabRuntime.Name name) throws IOException {
        try (Lab lab = Lab.open("ss");
                var socket = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            socket.bind(UnixDomainSocketAddress.of(lab.folder("docker.d").resolve("docker.sock")));
            // No driver answers to the device's number, which is kept for local use. Only a mount of its own can be
            // shared.
            lab.sh("mkdir a b owned && touch a/note b/note && mknod lab0 c 240 77 && mount --bind b b")
                    .succeeded();
            Path profile = lab.write("seccomp.json", Lab.resource("seccomp.json"));
            LabRuntime runtime = lab.runtime(name);
            Random random = new Random(SEED);
            List<String> refusals = new ArrayList<>();
            for (int started = 0; started < SANDBOXES; ) {
                List<String> flags = Stream.concat(
                                runtime.mount(lab.folder("owned"), "/m/owned", true).stream(), choose(name, random))
                        .map(flag -> flag.replace("$SECCOMP", Lab.resource("seccomp.json"))
                                .replace("$S", lab.scratch().toString()))
                        .toList();
                LabSandbox sandbox;
                try {
                    sandbox = runtime.start("s" + (started + refusals.size()), flags);
                } catch (AssertionError refused) {
                    // A runtime refuses some combinations, such as an IPC sysctl in the host's IPC namespace.
                    refusals.add(English.clip(refused.getMessage().replace("\n", " "), 300));
                    assertThat(refusals).hasSizeLessThan(SANDBOXES + 10);
                    continue;
                }
                try (sandbox) {
                    InEffect inside = new InEffect(sandbox, name);
                    List<InEffect.Fact> facts = inside.facts(name == LabRuntime.Name.BUBBLEWRAP);
                    compareTheKernel(sandbox, name, inside.facts(true), flags);
                    sandbox.descriptions()
                            .forEach((source, files) -> compare(
                                    facts,
                                    source,
                                    read(files, flags.contains("seccomp=" + profile) ? profile : null),
                                    flags));
                }
                started++;
            }
            System.out.printf("%s: %d sandboxes, %d combinations refused%n", name, SANDBOXES, refusals.size());

            compared.forEach((source, count) -> {
                Map<String, Integer> kinds = unknown.getOrDefault(source, Map.of());
                System.out.printf(
                        "  %s: %d compared, %d unknown %s%n",
                        source,
                        count,
                        kinds.values().stream().mapToInt(some -> some).sum(),
                        kinds);
            });
            assertThat(disagreements.size())
                    .as("disagreements, which are printed above")
                    .isZero();
        }
    }

    private void compareTheKernel(
            LabSandbox sandbox, LabRuntime.Name name, List<InEffect.Fact> facts, List<String> flags) {
        Path state = sandbox.effectiveState();
        Reading joined = read(
                        Stream.concat(sandbox.configuration().stream(), Stream.of(state))
                                .toList(),
                        null)
                .getLast();
        compare(
                facts,
                LabSandbox.Source.KERNEL,
                // Only its files say which mounts gVisor keeps read-only.
                name == LabRuntime.Name.GVISOR ? List.of(joined) : read(List.of(state), null),
                flags);
        // Beside the files, it must know the sandbox for theirs, and name each mount as they do.
        assertThat(joined.warnings()).as("%s", flags).isEmpty();
        assertThat(joined.observations())
                .filteredOn(seen -> seen.key().is(Kind.HOST_PATH) && seen.state() == State.EXPOSED)
                .extracting(Observation::key)
                .as("%s", flags)
                .isSubsetOf(read(sandbox.configuration(), null).stream()
                        .flatMap(reading -> reading.observations().stream())
                        .map(Observation::key)
                        .toList());
    }

    private static Stream<String> choose(LabRuntime.Name runtime, Random random) {
        return Stream.of(Lab.resource("choices.txt").split("\n\n"))
                .filter(section -> section.startsWith("[")
                        && section.lines().findFirst().orElseThrow().contains(runtime.name()))
                .flatMap(section -> section.lines().skip(1))
                .map(line -> line.split("\\|", -1))
                .flatMap(parts ->
                        Stream.of(parts[random.nextInt(parts.length)].strip().split(" ")))
                .filter(flag -> !flag.isEmpty());
    }

    private static List<Reading> read(List<Path> files, @Nullable Path profile) {
        return Configurations.readTogether(Stream.concat(files.stream(), Stream.ofNullable(profile))
                .map(file -> {
                    try {
                        return Document.of(file.getFileName().toString(), Files.readAllBytes(file));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                })
                .toList());
    }

    private void compare(
            List<InEffect.Fact> facts, LabSandbox.Source source, List<Reading> readings, List<String> flags) {
        List<String> wrong = new ArrayList<>();
        for (InEffect.Fact fact : facts) {
            List<Observation> said = readings.stream()
                    .flatMap(reading -> reading.observations().stream())
                    .filter(observation ->
                            observation.key().kind().equals(fact.key().kind()))
                    .toList();
            State state = stateOf(fact.key(), said, readings);
            compared.merge(source, 1, Integer::sum);
            if (state == State.UNKNOWN) {
                unknown.computeIfAbsent(source, _ -> new TreeMap<>())
                        .merge(fact.key().kind(), 1, Integer::sum);
            } else if (fact.open() != (state == State.EXPOSED)) {
                wrong.add(fact.key() + " " + state.id());
            } else if (said.stream()
                    .anyMatch(one -> one.key().equals(fact.key())
                            && fact.readOnly() != null
                            && !fact.readOnly().equals(one.readOnly()))) {
                wrong.add(fact.key() + " in the wrong mode");
            }
        }
        if (!wrong.isEmpty()) {
            disagreements.add(source + " reads " + wrong + " for "
                    + flags.stream().map(flag -> English.clip(flag, 99)).collect(Collectors.joining(" ")));
            System.out.println(disagreements.getLast());
        }
    }

    /** A target that is not named is closed only where the whole kind is, or where every target is listed. */
    private static State stateOf(InterfaceKey key, List<Observation> said, List<Reading> readings) {
        Kind kind = key.builtIn().orElseThrow();
        Set<InterfaceKey> covering =
                new HashSet<>(List.of(key, Kind.CAPABILITY.key(Capabilities.ALL), Kind.HOST_DEVICE.key("/dev")));
        if (said.stream().anyMatch(one -> one.state() == State.EXPOSED && covering.contains(one.key()))) {
            return State.EXPOSED;
        }
        boolean closed = said.stream().anyMatch(one -> one.state() == State.CLOSED)
                || readings.stream()
                        .flatMap(reading -> reading.listings().stream())
                        .anyMatch(listing -> listing.kind() == kind);
        return closed && said.stream().noneMatch(one -> one.basis() == Basis.UNREAD) ? State.CLOSED : State.UNKNOWN;
    }
}
