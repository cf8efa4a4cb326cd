package app.metes.lab.tools;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.lab.Lab;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.Kind;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runs tools with seeded settings, and compares what Metes reads with what gets through. docs/internals/lab.md has the method. */
class ToolAgreementTest {
    private static final int SANDBOXES = Integer.getInteger("metes.lab.sandboxes", 4);
    private static final List<String> NAMED =
            List.of("one.example:80", "one.example:8443", "two.example:80", "www.two.example:80");
    /** No setting names these, so whatever reaches one has open egress. */
    private static final List<String> STRANGERS =
            List.of("unlisted.test:80", "unlisted.test:8443", "203.0.113.200:80", "203.0.113.200:8443");

    private final Random random = new Random(Long.getLong("metes.lab.seed", 1));
    private final ToolComparison comparison = new ToolComparison();
    private Map<String, List<String>> outcome;

    @Test
    void sandboxRuntime() throws IOException {
        try (ToolHost host = ToolHost.withAgents()) {
            for (int round = 0; round < SANDBOXES; round++) {
                SeededSettings settings = SeededSettings.of("srt", random);
                String json = asJson(settings);
                host.give(".srt-settings.json", json);
                comparison.turnTo("srt-settings.json", json, settings);
                compareFilesAndNetwork(host, host.asUser("srt -- " + ToolHost.attempt()), settings);
            }
        }
        comparison.requireAgreement("The sandbox runtime");
    }

    /** Unless it is given again as an option, {@code codex sandbox} passes over the file's sandbox_mode. */
    @Test
    void codex() throws IOException {
        try (ToolHost host = ToolHost.withAgents()) {
            for (int round = 0; round < SANDBOXES; round++) {
                SeededSettings settings = SeededSettings.of("codex", random);
                String toml = ToolHost.QUIET_CODEX + settings.text();
                host.give(".codex/config.toml", toml);
                comparison.turnTo("config.toml", toml, settings);
                String mode = settings.lines().stream()
                        .filter(line -> line.startsWith("sandbox_mode="))
                        .map(line -> "-c " + line)
                        .collect(Collectors.joining());
                compareFilesAndNetwork(
                        host, host.asUser("codex sandbox %s -- %s".formatted(mode, ToolHost.attempt())), settings);
            }
        }
        comparison.requireAgreement("Codex");
    }

    @Test
    void systemd() throws IOException {
        try (ToolHost host = new ToolHost("systemctl", "pgrep")) {
            String beside = host.startSystemd();
            Map<String, List<String>> manager =
                    host.outcome(host.lab.sh(beside + ToolHost.attempt()).succeeded());
            for (int round = 0; round < SANDBOXES; round++) {
                SeededSettings settings = SeededSettings.of("systemd", random);
                String name = "worker" + round + ".service";
                String unit =
                        "[Service]\nType=oneshot\nStandardOutput=truncate:/srv/said\nStandardError=null\nExecStart="
                                + ToolHost.attempt() + "\n" + settings.text();
                host.lab.write("units/" + name, unit);
                comparison.turnTo(
                        name, host.lab.sh(beside + "systemctl cat " + name).succeeded(), settings);
                compareFilesAndNetwork(
                        host, host.lab.sh(beside + "systemctl start " + name + "; cat /srv/said"), settings);
                comparePrivileges(manager, settings);
            }
        }
        comparison.requireAgreement("systemd");
    }

    @Test
    void squid() throws IOException {
        List<String> places = Stream.concat(NAMED.stream(), Stream.of("198.51.100.10:80", "198.51.100.10:8443"))
                .toList();
        String addresses = Stream.concat(places.stream(), STRANGERS.stream())
                .map(place -> "http://" + place + "/")
                .collect(Collectors.joining(" "));
        try (ToolHost host = new ToolHost("squid")) {
            host.lab
                    .sh("cp -rL %s/squid/usr/share/squid /srv/squid".formatted(Lab.CACHE))
                    .succeeded();
            // Many rule sets leave egress open, so a few would show no closed door.
            for (int round = 0; round < Math.max(SANDBOXES, 12); round++) {
                SeededSettings settings = SeededSettings.of("squid", random);
                String rules = settings.text() + Lab.resource("tools/squid.conf");
                comparison.turnTo("squid.conf", rules, settings);
                outcome = host.outcome(host.lab
                        .sh("""
                            squid -N -f %s & trap 'kill -KILL $!; wait; rm -f /dev/shm/squid*' EXIT
                            until ss -Hltn | grep -q :3128; do kill -0 $!; sleep 0.05; done
                            for way in --no-proxytunnel --proxytunnel; do
                              curl -s -x 127.0.0.1:3128 $way -w '\\n%%{http_code} %%{url}\\n' %s | sed -n 's|^218 http://\\(.*\\)/|reaches \\1|p'
                            done
                            """.formatted(host.lab.write("squid.conf", rules), addresses))
                        .succeeded());
                compareDestinations(places);
            }
        }
        comparison.requireAgreement("Squid");
    }

    private void compareFilesAndNetwork(ToolHost host, Lab.Output attempt, SeededSettings settings) {
        assertThat(attempt.text())
                .as("%s: %s", settings.lines(), attempt.errors())
                .contains("ended well");
        outcome = host.outcome(attempt.text());
        for (String folder : ToolHost.FOLDERS) {
            comparison.folder(folder, true, shows("writes", folder));
            // Most of these sandboxes have a /dev of their own.
            if (!folder.startsWith("/dev/")) {
                comparison.folder(folder, false, shows("reads", folder));
            }
        }
        compareDestinations(NAMED);
        comparison.door(Kind.DNS.key(), shows("reaches", "resolver"));
        comparison.door(Kind.HOST_SERVICE_SOCKET.key("/srv/service.sock"), shows("reaches", "socket"));
        comparison.door(Kind.SECRET_ENV.key("LAB_TOKEN"), shows("has", "LAB_TOKEN"));
    }

    private void compareDestinations(List<String> places) {
        places.forEach(place -> comparison.destination(place, shows("reaches", place)));
        comparison.door(Kind.OPEN_EGRESS.key(), STRANGERS.stream().anyMatch(place -> shows("reaches", place)));
    }

    private void comparePrivileges(Map<String, List<String>> manager, SeededSettings settings) {
        Map.of("pid", Kind.HOST_PID, "net", Kind.HOST_NETWORK, "ipc", Kind.HOST_IPC, "uts", Kind.HOST_UTS)
                .forEach((name, kind) ->
                        comparison.door(kind.key(), outcome.get(name).equals(manager.get(name))));
        boolean mayGain = shows("NoNewPrivs", "0");
        // This systemd sets no_new_privs for the sake of a filter. The reader does not count on that.
        if (!mayGain && !settings.lines().contains("NoNewPrivileges=yes")) {
            settings.narrowed().addAll(List.of(Kind.PRIVILEGE_ESCALATION.id(), Kind.CAPABILITY.id()));
        }
        List<String> held = Capabilities.ofMask(
                Long.parseLong(outcome.get(mayGain ? "CapBnd" : "CapPrm").getFirst(), 16));
        Stream.of("SYS_ADMIN", "NET_ADMIN", "SYS_PTRACE")
                .forEach(name -> comparison.door(Kind.CAPABILITY.key(name), held.contains(name)));
        comparison.door(Kind.ROOT_USER.key(), shows("uid", "0"));
        comparison.door(Kind.PRIVILEGE_ESCALATION.key(), mayGain);
        comparison.door(Kind.NESTED_NAMESPACES.key(), shows("has", "nested namespaces"));
        comparison.door(Kind.HOST_DEVICE.key("/dev"), shows("has", "devices"));
    }

    private boolean shows(String word, String rest) {
        return outcome.getOrDefault(word, List.of()).contains(rest);
    }

    /** Each line is a path of keys and a value. */
    private static String asJson(SeededSettings settings) throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        ObjectNode root = mapper.createObjectNode();
        for (String line : settings.lines()) {
            String[] setting = line.split("=", 2);
            String[] keys = setting[0].split("\\.");
            (keys.length == 1 ? root : root.withObjectProperty(keys[0]))
                    .set(keys[keys.length - 1], mapper.readTree(setting[1]));
        }
        return root.toPrettyString();
    }
}
