package app.metes.formats.config.egress;

import static app.metes.formats.Readings.exposed;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.formats.Formats;
import app.metes.formats.Readings;
import app.metes.formats.spi.Document;
import app.metes.model.BadInput;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Public rule files and policies, against what each is known for. */
class PolicyCorpusTest {
    private static final String FILES = """
        egress/iptables-save/docker-bridge-custom.txt | iptables-save | 36 | open-egress | | allows some forwarded traffic
        egress/iptables-save/input-only.txt | iptables-save | 8 | open-egress | | deny forwarded traffic
        egress/iptables-save/ufw.txt | iptables-save | 68 | open-egress | | ufw-track-output
        egress/nftables/output-logs-but-accepts.json | nftables | 26 | open-egress | | any address
        egress/nftables/space-keys.json | nftables | 6 | open-egress | | OUTPUT, by its default
        egress/nftables/space-keys.nft | nftables | 6 | open-egress | | OUTPUT, by its default
        egress/nftables/firewall-forward-443.nft | nftables | | open-egress | | port 443
        egress/cilium-policy/allow-dns.yaml | kubernetes | | dns | open-egress | denies outbound
        egress/cilium-policy/fqdn-github.yaml | kubernetes | | allowed-destination:github.com:443 allowed-destination:codeload.github.com:443 | open-egress dns | denies outbound
        egress/cilium-policy/entity-all-with-deny.yaml | kubernetes | | open-egress | | any address
        egress/cilium-policy/all-endpoints.yaml | kubernetes | | | open-egress dns | denies outbound
        egress/calico-policy/ordered-deny-first.yaml | kubernetes | 3 | | open-egress dns | denies outbound
        egress/calico-policy/global-open.yaml | kubernetes | 1 | open-egress | | any address
        egress/calico-policy/global-port-ranges.yaml | kubernetes | 2 | | open-egress | denies outbound
        egress/squid-conf/agent-firewall.conf | squid-conf | | allowed-destination:*.github.com:80 allowed-destination:github.com:443 | open-egress | denies all but
        egress/squid-conf/allow-all-first.conf | squid-conf | | open-egress | | any address
        egress/squid-conf/allow-before-port-checks.conf | squid-conf | | allowed-destination:*.bbc.com:* | open-egress | reverse name
        policy/gemini-settings/sandbox-docker.json | gemini-settings | | tool:run_shell_command | host-path:/ | sandbox has a network
        policy/gemini-settings/flat-keys-sandbox-off.json | gemini-settings | | unsandboxed-tool:run_shell_command | host-command:toolCallCommand | do not turn the sandbox on
        policy/gemini-settings/auto-edit-mcp.json | gemini-settings | | standing-privilege unsandboxed-tool:exa allowed-destination:task-mcp.parallel.ai | | do not turn the sandbox on
        policy/cursor-cli/allow-everything.json | cursor-cli | | tool-denylist open-egress tool:Mcp | | without asking
        policy/cursor-cli/deny-only.json | cursor-cli | | | tool:Shell tool-denylist | do not show
        policy/cursor-cli/allow-and-deny.json | cursor-cli | | tool:Shell tool-denylist | | any code
        policy/openshell-policy/github-read-only.yaml | openshell-policy | | allowed-destination:api.github.com:443 | open-egress host-path:/usr | limited to read-only
        policy/openshell-policy/four-policies.yaml | openshell-policy | | allowed-destination:github.com:443 allowed-destination:gitlab.com:443 | open-egress | /usr/bin/node. Nothing limits
        policy/openshell-policy/l4-beside-l7.yaml | openshell-policy | | allowed-destination:github.com:443 | open-egress | Nothing limits the requests
        policy/seatbelt/permissive-open.sb | seatbelt | | open-egress host-path:/ host-port:* | runtime-socket:/var/run/docker.sock | any address
        policy/seatbelt/restrictive-proxied.sb | seatbelt | | allowed-destination:localhost:8877 host-port:9229 host-path:~/.gemini | open-egress | such as a proxy
        policy/seatbelt/strict-open.sb | seatbelt | | open-egress host-path:~/.config | host-path:/ | any address
        runtime/argo-workflow/privileged-sidecar.yaml | kubernetes | | privileged runtime-api:127.0.0.1 | | sidecar dind
        runtime/argo-workflow/pod-spec-patch.yaml | kubernetes | | no-resource-limit | privileged | may add
        runtime/argo-workflow/non-root.yaml | kubernetes | | | root-user | user 8737
        runtime/tekton-task/privileged-sidecar-host-paths.yaml | kubernetes | | privileged host-path:/lib/modules host-path:/sys/fs/cgroup | host-path:/var/run | sidecar dind
        runtime/tekton-task/non-root-step.yaml | kubernetes | | | root-user | user 65532
        """;

    private static Reading read(byte[] bytes) {
        return Formats.read(Document.of("input", bytes), null);
    }

    private static List<String> summary(Reading reading) {
        return reading.observations().stream()
                .map(seen -> reading.format() + " " + seen.key() + " " + seen.state())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = FILES)
    void showsWhatItIsKnownFor(String file, String format, Long records, String shown, String notShown, String said)
            throws IOException {
        Reading reading = read(Files.readAllBytes(Shared.corpus(file)));

        assertThat(reading.format()).isEqualTo(format);
        assertThat(reading.records()).isEqualTo(records == null ? reading.records() : records);
        assertThat(reading.skipped()).isZero();
        assertThat(exposed(reading))
                .containsAll(shown == null ? List.of() : List.of(shown.split(" ")))
                .doesNotContain((notShown == null ? "none" : notShown).split(" "));
        assertThat(reading.observations()).anyMatch(seen -> seen.detail().contains(said));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = FILES)
    void readsAlikeHoweverItIsSaved(String file) throws IOException {
        String text = Files.readString(Shared.corpus(file));
        List<String> clean = summary(read(text.getBytes(UTF_8)));

        assertThat(List.of(
                        ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                        ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE),
                        ("user@host:~$ sudo cat rules\n" + text + "\nuser@host:~$ \n").getBytes(UTF_8),
                        ("Rules of the build host\n\n" + text.replaceFirst("^(#.*\n)+", "") + "\n\n").getBytes(UTF_8)))
                .allSatisfy(saved -> assertThat(summary(read(saved))).isEqualTo(clean));
    }

    @Test
    void damageIsReadOrRefusedWithTheFilesName() throws IOException {
        Random random = new Random(16);
        List<String> debris = List.of(
                "",
                "{",
                "}",
                "\"",
                "(",
                ")",
                "!",
                ",",
                " . ",
                "-",
                "*",
                "[]",
                "{}",
                "null",
                "\n",
                "99999999999",
                ":",
                "/");
        for (String row : FILES.lines().toList()) {
            String text = Files.readString(Shared.corpus(row.split(" ")[0]));
            List<MatchResult> words =
                    Pattern.compile("[\\w./:-]+").matcher(text).results().toList();
            for (int run = 0; run < Integer.getInteger("metes.damage", 6); run++) {
                MatchResult word = words.get(random.nextInt(words.size()));
                String damaged = text.substring(0, word.start())
                        + debris.get(random.nextInt(debris.size()))
                        + text.substring(word.end());
                try {
                    assertThat(read(damaged.getBytes(UTF_8))).isNotNull();
                } catch (BadInput refusal) {
                    assertThat(refusal).hasMessageStartingWith("input");
                }
            }
        }
    }

    /** Its one key, version, is in too many other files to mark it. */
    @Test
    void anEmptyOpenShellPolicyIsReadOnlyWhenItsFormatIsNamed() throws IOException {
        Document empty =
                Document.of("empty.yaml", Files.readAllBytes(Shared.corpus("policy/openshell-policy/empty.yaml")));

        assertThat(Formats.read(empty, null).format()).isEqualTo("attachment");
        assertThat(Readings.in(State.CLOSED, Formats.read(empty, "openshell-policy")))
                .containsExactly("open-egress");
    }
}
