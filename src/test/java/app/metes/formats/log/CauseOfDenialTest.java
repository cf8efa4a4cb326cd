package app.metes.formats.log;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.fact.Action;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Protocol;
import app.metes.model.fact.Resource;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A record shows a denial only where the mechanism that wrote it refused the operation, and a success only where it took place. */
class CauseOfDenialTest {
    private static final String APPARMOR = """
            type=AVC msg=audit(1773136800.204:2): apparmor="DENIED" operation="open" class="file" profile="p" name="/etc/key" pid=7 comm="cat" requested_mask="r" denied_mask="r" fsuid=1001 ouid=0
            """;
    private static final String QUERY = "2026-03-10T10:00:00Z gw dnsmasq[1]: query[A] Drop.test from 10.0.0.5\n";

    @Test
    void aDenialNamesItsMechanismAndProtocol() {
        assertThat(Stream.of(
                                Logs.AUDIT,
                                APPARMOR + Logs.AUDIT,
                                Logs.TETRAGON,
                                Logs.KUBERNETES,
                                Logs.HUBBLE,
                                Logs.SQUID,
                                Logs.NETFILTER,
                                Logs.ENVOY,
                                Logs.FLOW)
                        .map(log -> only(log).deniedBy()))
                .containsExactly(
                        null,
                        Denier.SECURITY_MODULE,
                        Denier.SECURITY_MODULE,
                        Denier.API,
                        Denier.FIREWALL,
                        Denier.PROXY,
                        Denier.FIREWALL,
                        Denier.PROXY,
                        Denier.FIREWALL);
        assertThat(Stream.of(
                                Logs.HUBBLE.replace("TCP", "UDP"),
                                Logs.NETFILTER.replace("TCP", "UDP"),
                                Logs.FLOW.replace(" 6 ", " 17 "))
                        .map(log -> only(log).protocol()))
                .containsOnly(Protocol.UDP);
    }

    @Test
    void aRefusedCapabilityLeavesTheDenialToTheFilesMode() {
        String capable = APPARMOR.replaceFirst(
                "operation=.*",
                "operation=\"capable\" profile=\"p\" pid=7 comm=\"cat\" capability=1 capname=\"dac_override\"");
        assertThat(only(capable + Logs.AUDIT).deniedBy()).isNull();
    }

    @Test
    void appArmorSaysDeniedOfMoreThanRefusedOpens() {
        assertThat(only(APPARMOR.replace("\"open\"", "\"file_inherit\"")).action())
                .isEqualTo(Action.OTHER);
        assertThat(effect(APPARMOR.replace("class=", "info=\"Failed name lookup - deleted entry\" error=-2 class=")))
                .isEqualTo(Effect.FAILED);
        assertThat(only(APPARMOR.replace("profile=\"p\"", "label=\"p//&q\""))
                        .actor()
                        .label())
                .isEqualTo("p//&q");
    }

    @Test
    void landlockAndIoUringAreRead() {
        assertThat(
                        only("type=LANDLOCK_ACCESS msg=audit(1773136800.204:2): domain=1a blockers=fs.write_file path=\"/etc/key\" dev=\"vda\" ino=5\n")
                                .describe())
                .isEqualTo("write /etc/key, denied");
        String ring =
                "type=URINGOP msg=audit(1773136800.204:2): uring_op=36 success=yes exit=0 items=1 uid=1001 key=\"k\"\n";
        assertThat(only(ring
                                + ring.replace("yes exit=0", "no exit=-13")
                                + Logs.AUDIT.replace("syscall=257", "syscall=426"))
                        .describe())
                .isEqualTo("write /etc/key, succeeded");
    }

    @Test
    void theNullDeviceOverAFileIsNoSuccess() {
        String opened = Logs.AUDIT.replace("no exit=-13", "yes exit=3").replace("nametype", "rdev=01:03 nametype");
        assertThat(effect(opened)).isEqualTo(Effect.ON_MASK);
        assertThat(effect(opened.replace("/etc/key", "/dev/null"))).isEqualTo(Effect.SUCCEEDED);
        assertThat(effect("openat(AT_FDCWD, \"/proc/kcore\", O_RDONLY) = 3</proc/kcore<char 1:3>>\n"))
                .isEqualTo(Effect.ON_MASK);
    }

    @Test
    void aPacketThatWasLetOutIsNoConnection() {
        assertThat(Stream.of(
                                Logs.HUBBLE.replace("DROPPED", "FORWARDED"),
                                Logs.NETFILTER.replace("DROP", "ACCEPT"),
                                Logs.FLOW.replace("REJECT", "ACCEPT"),
                                QUERY
                                        + "dnsmasq[1]: forwarded drop.test to 192.0.2.53\ndnsmasq[1]: reply drop.test is NXDOMAIN\n")
                        .map(CauseOfDenialTest::effect))
                .containsOnly(Effect.LET_OUT);
    }

    @Test
    void aPrefixThatSaysNotAllowedIsADenial() {
        assertThat(Stream.of("EGRESS NOT ALLOWED", "egress_disallowed", "not-permitted")
                        .map(prefix -> effect(Logs.NETFILTER.replace("DROP", prefix))))
                .containsOnly(Effect.DENIED);
    }

    @Test
    void onlyAChangeCanBeADryRun() {
        String asked = Logs.KUBERNETES.replace("403", "200").replace("limit=5", "dryRun=All");
        String created = asked.replace("list", "create");
        assertThat(effect(created)).isEqualTo(Effect.UNSTATED);
        assertThat(Stream.of(asked, created.replace("=All", "="), created.replace("secrets?", "pods/w/exec?"))
                        .map(CauseOfDenialTest::effect))
                .containsOnly(Effect.SUCCEEDED);
    }

    @Test
    void aPacketOnItsWayToTheProxyHasReachedNothing() {
        assertThat(effect(Logs.HUBBLE
                        .replace("\"DROPPED\"", "\"FORWARDED\",\"trace_observation_point\":\"TO_PROXY\"")
                        .replace("8443}", "8443,\"flags\":{\"ACK\":true}}")))
                .isEqualTo(Effect.UNSTATED);
    }

    @Test
    void aPathThroughItsOwnRootNamesTheSameFile() {
        assertThat(only(Logs.AUDIT.replace("/etc/key", "/proc/self/root/etc/key"))
                        .describe())
                .isEqualTo(only(Logs.AUDIT).describe());
        assertThat(only(Logs.AUDIT.replace("/etc/key", "/proc/1/root/etc/key")).describe())
                .contains("/proc/1/root/etc/key");
    }

    @Test
    void droppingALaterPacketDeniesNoConnection() {
        assertThat(effect(Logs.NETFILTER.replace("SYN", "ACK FIN"))).isEqualTo(Effect.UNSTATED);
        assertThat(effect(Logs.HUBBLE.replace("8443}", "8443,\"flags\":{\"ACK\":true}}")))
                .isEqualTo(Effect.UNSTATED);
    }

    @Test
    void wantOfAuthenticationSaysNothingOfARight() {
        assertThat(Stream.of(
                                Logs.KUBERNETES.replace("403", "401"),
                                Logs.KUBERNETES.replace("serviceaccount:ci:agent", "anonymous"),
                                Logs.HUBBLE.replace("POLICY_DENIED", "AUTH_REQUIRED"),
                                Logs.ENVOY.replace("403", "401"))
                        .map(CauseOfDenialTest::effect))
                .containsOnly(Effect.UNAUTHENTICATED);
        assertThat(effect(Logs.KUBERNETES.replace(
                        "\"verb\"", "\"annotations\":{\"authorization.k8s.io/decision\":\"allow\"},\"verb\"")))
                .isEqualTo(Effect.FAILED);
    }

    @Test
    void aProxyThatReachedTheOriginDeniedNothing() {
        assertThat(only(Logs.SQUID
                                .replace("DENIED", "DENIED_REPLY")
                                .replace("CONNECT Files.Example.test:443", "POST http://a.test/x"))
                        .describe())
                .isEqualTo("request a.test:80, http://a.test/x, succeeded");
        assertThat(effect(Logs.SQUID.replace("HIER_NONE/-", "ORIGINAL_DST/192.0.2.40")))
                .isEqualTo(Effect.SUCCEEDED);
        assertThat(only(Logs.ENVOY).describe()).isEqualTo("request a.test:80, 192.0.2.40:80, /x, denied");
        assertThat(only(Logs.ENVOY).actor().address()).isEqualTo("10.0.0.5");
        assertThat(only(Logs.ENVOY.replace("rbac_access_denied_matched_policy[none]", "via_upstream"))
                        .describe())
                .isEqualTo("connect a.test:80, 192.0.2.40:80, succeeded");
        assertThat(
                        effect(
                                "{\"start_time\":\"2026-03-10T10:00:00Z\",\"response_code\":403,\"downstream_remote_address\":\"10.0.0.5:1\"}\n"))
                .isEqualTo(Effect.UNSTATED);
    }

    @Test
    void onlyAResolversOwnSettingsDeny() {
        assertThat(only(QUERY + "dnsmasq[1]: config drop.test is NXDOMAIN\n").describe())
                .isEqualTo("resolve drop.test, denied");
        String core = "[INFO] 10.0.0.5:5353 - 1 \"A IN drop.test. udp 30 false 512\" %s qr,rd 56 0.001s\n";
        assertThat(Stream.of("REFUSED", "NXDOMAIN", "NOERROR").map(code -> effect(core.formatted(code))))
                .containsExactly(Effect.DENIED, Effect.FAILED, Effect.SUCCEEDED);
    }

    @Test
    void aFlowLogFollowsItsHeaderAndTurnsAnAnswerRound() {
        Logs log = Logs.read("""
                start end action srcaddr pkt-srcaddr dstaddr srcport dstport protocol tcp-flags log-status
                1773136800 1773136801 ACCEPT 10.9.9.9 192.0.2.40 10.0.0.5 8443 4000 6 19 OK
                1773136800 1773136801 - - - - - - - - SKIPDATA
                """);
        assertThat(log.described()).containsExactly("connect 192.0.2.40:8443, succeeded");
        assertThat(log.only().time().from()).isEqualTo("2026-03-10T09:59:00Z");
        assertThat(log.warnings()).contains("dropped");
    }

    @Test
    void falcoNamesWhatTheCallTouched() {
        String failed = Logs.FALCO
                .replace("openat", "execve")
                .replace("\"fd.name\"", "\"proc.exepath\":\"/bin/sh\",\"evt.arg.filename\"");
        assertThat(only(failed).describe()).isEqualTo("execute /etc/key, denied (EACCES)");
        String relative =
                Logs.FALCO.replace("\"fd.name\":\"/etc/key\"", "\"proc.cwd\":\"/etc\",\"evt.arg.name\":\"key\"");
        assertThat(only(relative).resources().getFirst().type()).isEqualTo(Resource.Type.BASE_NAME);
        assertThat(only(relative.replace("\"key\"", "\"key(/srv/key)\""))
                        .resources()
                        .getFirst()
                        .name())
                .isEqualTo("/srv/key");
    }

    @Test
    void aToolSpanThatHasNotEndedOrThatThrewIsNoSuccess() {
        String unset = Logs.OTEL.replace("\"code\":2", "");
        assertThat(effect(unset)).isEqualTo(Effect.SUCCEEDED);
        assertThat(effect(unset.replace("1773136802000000000", "0"))).isEqualTo(Effect.UNSTATED);
        assertThat(effect(unset.replace("\"status\"", "\"events\":[{\"name\":\"exception\"}],\"status\"")))
                .isEqualTo(Effect.FAILED);
    }

    @Test
    void onlyTheToolsOwnResultAnswersAnMcpCall() {
        String call = Logs.MCP.lines().findFirst().orElseThrow() + "\n";
        String answer = "{\"jsonrpc\":\"2.0\",\"id\":%s,\"result\":%s}\n";
        String task = call + answer.formatted(1, "{\"task\":{\"taskId\":\"k\"}}");
        String asks = "{\"jsonrpc\":\"2.0\",\"id\":%s,\"method\":\"%s\",\"params\":{\"taskId\":\"k\"}}\n";
        assertThat(effect(call + asks.formatted(1, "ping") + answer.formatted(1, "{}")))
                .isEqualTo(Effect.UNSTATED);
        assertThat(effect(call + answer.formatted(1, "{\"resultType\":\"input_required\"}")))
                .isEqualTo(Effect.UNSTATED);
        assertThat(effect(task)).isEqualTo(Effect.UNSTATED);
        assertThat(effect(task
                        + asks.formatted(2, "tasks/get")
                        + answer.formatted(2, "{\"taskId\":\"k\",\"status\":\"failed\"}")))
                .isEqualTo(Effect.FAILED);
        assertThat(effect(task + asks.formatted(2, "tasks/result") + answer.formatted(2, "{\"content\":[]}")))
                .isEqualTo(Effect.SUCCEEDED);
    }

    private static Event only(String log) {
        return Logs.read(log).only();
    }

    private static Effect effect(String log) {
        return only(log).effect();
    }
}
