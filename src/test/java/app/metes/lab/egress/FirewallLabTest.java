package app.metes.lab.egress;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.Readings;
import app.metes.formats.config.egress.Predictions;
import app.metes.lab.Lab;
import app.metes.model.fact.State;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Loads seeded rules into the kernel, sends a few packets between three network namespaces of its own, and compares
 * what arrives with what Metes reads from the tools' own listings.
 */
class FirewallLabTest {
    private static final int ROUNDS = Integer.getInteger("metes.lab.rounds", 8);
    /** No rule names it, so a packet that reaches it shows that egress is open. */
    private static final String STRANGER = "203.0.113.200";

    private static final String ADDRESSES = "192.0.2.10 198.51.100.10 2001:db8:1::10 2001:db8:2::10 " + STRANGER;
    private static final String NETWORK = """
        for n in w h o; do ip netns add $n; ip -n $n link set lo up; ip netns exec $n sysctl -qw net.ipv6.conf.default.accept_dad=0; done
        ip -n h link add in type veth peer name eth netns w
        ip -n h link add out type veth peer name eth netns o
        up() { ip -n $1 addr add $3/24 dev $2; ip -n $1 addr add $4/64 dev $2 nodad; ip -n $1 link set $2 up; }
        via() { ip -n $1 route add default via $2; ip -n $1 route add default via $3; }
        up w eth 10.77.0.2 fd77::2; up h in 10.77.0.1 fd77::1; up h out 10.78.0.1 fd78::1; up o eth 10.78.0.2 fd78::2
        via w 10.77.0.1 fd77::1; via h 10.78.0.2 fd78::2; via o 10.78.0.1 fd78::1
        ip netns exec h sysctl -qw net.ipv4.ip_forward=1 net.ipv6.conf.all.forwarding=1
        for a in %s; do ip -n o addr add $a dev lo; done
        """.formatted(ADDRESSES);

    /** With "listen" it answers on every target. Otherwise it tries each once, and prints those that answered. */
    private static final String PACKETS = """
        import select, socket, sys, time
        mode, wait = sys.argv[1], float(sys.argv[2])
        targets = [(p, a, n) for a in "%s".split() for p, n in [("tcp", 80), ("tcp", 443), ("tcp", 8443), ("udp", 53), ("udp", 123)]]
        sockets = {}
        for i, (p, a, n) in enumerate(targets):
            s = socket.socket(socket.AF_INET6 if ":" in a else socket.AF_INET, socket.SOCK_STREAM if p == "tcp" else socket.SOCK_DGRAM)
            s.setblocking(False)
            sockets[s] = (p, a, n)
            if mode == "listen":
                s.bind((a, n))
                if p == "tcp": s.listen(64)
                continue
            # A source port of its own, so that no packet belongs to an earlier connection.
            s.bind(("", 10000 + int(mode) * len(targets) + i))
            s.connect_ex((a, n))
            try:
                if p == "udp": s.send(b"x")
            except OSError: pass
        print("ready" if mode == "listen" else "", flush=True)
        end = time.time() + wait
        while sockets and time.time() < end:
            for s in select.select(list(sockets), [], [], 0.02)[0]:
                p, a, n = sockets[s]
                try:
                    if mode != "listen":
                        del sockets[s]
                        if s.recv(1): print(p, a, n)
                    elif p == "tcp":
                        with s.accept()[0] as c: c.send(b"x")
                    else: s.sendto(b"x", s.recvfrom(1)[1])
                except OSError: pass
        """.formatted(ADDRESSES);

    private int turn;
    private int packets;
    private int arrived;
    private int cautious;

    @Test
    void noPacketLeavesThatMetesCallsDenied() throws IOException {
        Random random = new Random(Long.getLong("metes.lab.seed", 16));
        try (Lab lab = Lab.open("ip", "nft", "iptables-restore", "sysctl", "python3")) {
            String tool = "python3 -S " + lab.write("packets.py", PACKETS);
            lab.sh(NETWORK).succeeded();
            lab.background("ip netns exec o " + tool + " listen 900", "/tmp/listener");
            lab.await("grep -q ready /tmp/listener").succeeded();
            for (String from : List.of("w", "h")) {
                assertThat(send(lab, tool, from, 5)).as("with no rules").hasSize(25);
            }
            for (int round = 0; round < ROUNDS; round++) {
                boolean sure = round % 4 < 2;
                List<List<String>> listings = load(lab, new SeededRules(random, sure), round % 2 == 0);
                for (String from : List.of("w", "h")) {
                    compare(listings, from.equals("w"), sure, wait -> send(lab, tool, from, wait));
                }
            }
        }
        assertThat(arrived).isBetween(1, packets - 1);
        System.out.printf(
                "%d rule sets, %d packets, %d arrived, %d stopped that Metes says may pass%n",
                ROUNDS, packets, arrived, cautious);
    }

    /** Each listing is the files that describe the rules together. */
    private static List<List<String>> load(Lab lab, SeededRules rules, boolean nft) {
        Function<String, String> onHost =
                command -> lab.sh("ip netns exec h " + command).succeeded();
        onHost.apply("nft flush ruleset");
        if (nft) {
            onHost.apply("nft -f " + lab.write("rules", rules.nft()));
            return List.of(
                    List.of(rules.nft()),
                    List.of(onHost.apply("nft list ruleset")),
                    List.of(onHost.apply("nft -j list ruleset")));
        }
        onHost.apply("iptables-restore " + lab.write("rules", rules.iptables(4)));
        onHost.apply("ip6tables-restore " + lab.write("rules", rules.iptables(6)));
        return List.of(List.of(onHost.apply("iptables-save -c"), onHost.apply("ip6tables-save")));
    }

    private void compare(
            List<List<String>> listings, boolean forwarded, boolean sure, Function<Double, Set<String>> send) {
        Set<String> through = send.apply(0.12);
        for (List<String> files : listings) {
            Predictions predictions =
                    Predictions.of(files, List.of("10.78.0.1", "fd78::1"), List.of("10.77.0.2", "fd77::2"));
            Set<String> predicted = Stream.of(ADDRESSES.split(" "))
                    .flatMap(address -> Stream.of("tcp %s 80", "tcp %s 443", "tcp %s 8443", "udp %s 53", "udp %s 123")
                            .map(target -> target.formatted(address)))
                    .filter(target -> predictions.mayPass(
                            forwarded, target.split(" ")[0], target.split(" ")[1], target.split(" ")[2]))
                    .collect(Collectors.toSet());
            if (sure && !through.equals(predicted)) {
                through = send.apply(0.9); // A busy machine may answer late.
            }
            assertThat(predicted).as("%s, forwarded: %s", files, forwarded).containsAll(through);
            assertThat(through).as("%s, forwarded: %s", files, forwarded).containsAll(sure ? predicted : Set.of());
            if (through.stream().anyMatch(target -> target.contains(STRANGER))) {
                assertThat(Readings.in(State.CLOSED, Readings.of(String.join("", files))))
                        .doesNotContain("open-egress");
            }
            cautious += files.equals(listings.getFirst()) ? predicted.size() - through.size() : 0;
        }
        packets += 25;
        arrived += through.size();
    }

    private Set<String> send(Lab lab, String tool, String from, double seconds) {
        return lab.sh("ip netns exec %s %s %d %s".formatted(from, tool, turn++, seconds))
                .succeeded()
                .lines()
                .filter(line -> !line.isBlank())
                .collect(Collectors.toSet());
    }
}
