package app.metes.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.formats.log.Logs;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadOptions;
import app.metes.model.BadInput;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Place;
import app.metes.model.fact.Span;
import app.metes.model.record.LogMapping;
import app.metes.plan.Json;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LogFormatsTest {
    @Test
    void everyLogReadsTheSameFromATerminal() {
        for (String clean : Logs.ALL) {
            Logs expected = Logs.read(clean);
            Logs pasted = Logs.read("Collected on the node\n\033[32mops@node\033[0m:~$ cat log\n"
                    + clean.replace("\n", "\r\n") + "ops@node:~$ ");
            assertThat(pasted.described()).isNotEmpty().isEqualTo(expected.described());
            assertThat(pasted.reading().skipped()).as(clean).isZero();
            assertThat(pasted.events().getFirst().place().line())
                    .isEqualTo(expected.events().getFirst().place().line() + 2);
        }
    }

    @Test
    void everyLogCutOffMidLineReadsWithAWarning() {
        for (String clean : Logs.ALL) {
            Logs cut = Logs.read(clean + clean.substring(0, clean.indexOf('\n') * 2 / 3));
            assertThat(cut.described()).as(clean).isEqualTo(Logs.read(clean).described());
            assertThat(cut.warnings()).as(clean).contains("cut off");
        }
    }

    @Test
    void aLogWithNoWholeRecordIsRefused() {
        for (String clean : List.of(Logs.AUDIT, Logs.FALCO, Logs.KUBERNETES, Logs.TETRAGON)) {
            assertThatThrownBy(() -> Formats.read(Document.of("a.log", clean.substring(0, 100)), null))
                    .isInstanceOf(BadInput.class);
        }
    }

    @Test
    void aDamagedJsonLineSpoilsNoOther() {
        Logs log = Logs.read(Logs.FALCO + Logs.FALCO.substring(0, 50) + "\n" + Logs.FALCO);
        assertThat(log.events()).extracting(event -> event.place().line()).containsExactly(1L, 3L);
        assertThat(log.reading().skipped()).isEqualTo(1);
    }

    @Test
    void falcoShowsAResultOnlyWhereItHasOne() {
        Event denied = Logs.read(Logs.FALCO).only();
        assertThat(denied.describe()).isEqualTo("write /etc/key, denied (EACCES)");
        assertThat(denied.actor()).isEqualTo(new Actor(List.of("1001"), "ab12", "ci/w", null, null, null, null));
        String socket = Logs.FALCO.replace("openat", "connect").replace("/etc/key", "10.0.0.5:4000->192.0.2.40:8443");
        assertThat(Logs.read(socket.replace("\"evt.res\":\"EACCES\",", "")).described())
                .containsExactly("connect 192.0.2.40:8443, no result shown");
        assertThat(Logs.read("[" + Logs.FALCO + "," + Logs.FALCO + "]").described())
                .hasSize(2)
                .containsOnly(denied.describe());
        assertThat(Logs.read(Logs.FALCO.replace("Open", "Falco internal: syscall event drop"))
                        .warnings())
                .contains("dropped");
    }

    @Test
    void falcosQuickWayAndItsParserAgree() {
        for (String line : List.of(
                Logs.FALCO.replace("\"o\"", "\"a \\\"fd.name\\\":\\\"/x\\\\\""),
                Logs.FALCO.replace("\"o\"", "\"é¢ Ģ\""),
                Logs.FALCO.replace("\"o\"", "\"\uD83D\uDE00\""),
                Logs.FALCO.replace("/etc/key", "\\/etc\\u002fkey"),
                Logs.FALCO.replace("\"rule\"", " \"tags\": [\"a\", -1, null], \"rule\""),
                Logs.FALCO.replace("\"rule\"", "\"extra\":{\"fd.name\":1.5},\"rule\""))) {
            assertThat(Logs.read(line + line).events().getFirst())
                    .as(line)
                    .usingRecursiveComparison()
                    .ignoringFields("place.path")
                    .isEqualTo(Logs.read(Logs.FALCO).only());
        }
    }

    @Test
    void aTetragonOverrideDeniesOnlyWithItsReturnValue() {
        assertThat(Logs.read(Logs.TETRAGON).described()).containsExactly("cat: read /etc/key, denied (EPERM)");
        Logs monitored = Logs.read(Logs.TETRAGON.replace("\"return\":{\"int_arg\":-1},", ""));
        assertThat(monitored.only().effect()).isEqualTo(Effect.UNSTATED);
        assertThat(monitored.warnings()).contains("monitor mode");
    }

    @Test
    void aKubernetesRequestIsAnIntervalWithItsActor() {
        Event denied = Logs.read(Logs.KUBERNETES).only();
        assertThat(denied.describe()).isEqualTo("request list/secrets, /api/v1/secrets, denied");
        assertThat(Duration.between(denied.time().from(), denied.time().until()))
                .hasSeconds(9);
        assertThat(denied.actor().serviceAccount()).isEqualTo("ci/agent");
        assertThat(denied.actor().address()).isEqualTo("10.0.0.5");
        assertThat(Logs.read(Logs.KUBERNETES.replace("403", "101")).only().effect())
                .isEqualTo(Effect.SUCCEEDED);
        assertThat(Logs.read(Logs.KUBERNETES.replace(
                                "\"user\":", "\"user\":{\"username\":\"admin\"},\"impersonatedUser\":"))
                        .only()
                        .actor())
                .isEqualTo(denied.actor());
        assertThat(Logs.read("{\"items\":[" + Logs.KUBERNETES + "]}").only().effect())
                .isEqualTo(Effect.DENIED);
    }

    @Test
    void hubbleDeniesOnlyByPolicyAndTurnsRepliesRound() {
        assertThat(Logs.read(Logs.HUBBLE).described()).containsExactly("connect 192.0.2.40:8443, denied");
        assertThat(Logs.read(Logs.HUBBLE.replace("POLICY_DENIED", "STALE_OR_UNROUTABLE_IP"))
                        .only()
                        .effect())
                .isEqualTo(Effect.FAILED);
        assertThat(Logs.read(Logs.HUBBLE.replace("DROPPED", "AUDIT")).only().effect())
                .isEqualTo(Effect.NOT_ENFORCED);
        assertThat(Logs.read(Logs.HUBBLE.replace("DROPPED", "REDIRECTED"))
                        .only()
                        .effect())
                .isEqualTo(Effect.UNSTATED);
        String forwarded = Logs.HUBBLE.replace("DROPPED", "FORWARDED");
        assertThat(Logs.read(forwarded.replace("false", "true")).described())
                .containsExactly("connect 10.0.0.5:4000, succeeded");
        assertThat(Logs.read(forwarded.replace("false", "false,\"trace_observation_point\":\"TO_OVERLAY\""))
                        .only()
                        .effect())
                .isEqualTo(Effect.UNSTATED);
        assertThat(Logs.read(Logs.HUBBLE + "{\"lost_events\":{}}\n").warnings()).contains("dropped");
    }

    @Test
    void wholeNumbersMayHaveADecimalPoint() {
        assertThat(Logs.read(Logs.HUBBLE.replace("8443", "8443.0")).described())
                .containsExactly("connect 192.0.2.40:8443, denied");
        assertThat(Logs.read(Logs.KUBERNETES.replace("403", "403.0")).only().effect())
                .isEqualTo(Effect.DENIED);
        assertThat(Logs.read(Logs.FALCO.replace("1001", "1001.0"))
                        .only()
                        .actor()
                        .uids())
                .containsExactly("1001");
    }

    @Test
    void onlyToolSpansAreRecords() {
        Event call = Logs.read(Logs.OTEL).only();
        assertThat(call.describe()).isEqualTo("tool call read_file, failed");
        assertThat(call.intent()).isEqualTo("README.md");
        assertThat(call.time().until()).isEqualTo("2026-03-10T10:00:02Z");
    }

    @Test
    void mcpCallsArePairedWithTheirAnswers() {
        Logs bare = Logs.read(Logs.MCP);
        assertThat(bare.described())
                .containsExactly("tool call read_file, succeeded", "tool call shell, no result shown");
        assertThat(bare.events().getFirst().intent()).isEqualTo("path: /etc/key");
        assertThat(bare.warnings()).contains("has no time");
        Logs prefixed = Logs.read(Logs.MCP.replaceAll("(?m)^", "2026-03-10T10:00:00.000Z [files] Message: "));
        assertThat(prefixed.events().getFirst().time().from()).isEqualTo("2026-03-10T10:00:00Z");
    }

    @Test
    void straceTakesTheResultFromTheResumedLineWhichMayNeverCome() {
        Logs trace = Logs.read(Logs.STRACE);
        assertThat(trace.described())
                .containsExactly("read /etc/key, denied (EACCES)", "connect 192.0.2.40:8443, no result shown");
        assertThat(trace.events().getFirst().place()).isEqualTo(new Place(1, 3, null));
        assertThat(trace.reading().records()).isEqualTo(2);
    }

    @Test
    void aTracedCallThatSeccompStoppedOrStraceFakedShowsNoSuccess() {
        assertThat(Logs.read("""
  7 1773136800.1 unshare(CLONE_NEWUSER) = 272
  8 1773136800.2 mkdir("/a", 0777) = 0
  7 1773136800.3 --- SIGSYS {si_signo=SIGSYS, si_code=SYS_SECCOMP, si_syscall=__NR_unshare} ---
  7 1773136800.4 +++ killed by SIGSYS +++
  8 1773136800.5 mkdir("/b", 0777) = -1 EPERM (Operation not permitted) (INJECTED)
  8 1773136800.6 mkdir("/c", 0777) = 83
  8 1773136800.7 +++ killed by SIGSYS (core dumped) +++
  """).events())
                .map(Event::effect)
                .containsExactly(Effect.DENIED, Effect.SUCCEEDED, Effect.UNSTATED, Effect.UNSTATED);
    }

    @Test
    void textInsideATracedCallIsNeverTakenForItsMeaning() {
        assertThat(Logs.read("""
            open("/a\\303\\251 O_WRONLY\\") = 3", O_RDONLY) = -1 ENOENT (No such file or directory)
            write(1, "/etc/key", 8) = 8
            symlink("/etc/key", "/tmp/out") = 0
            """).described())
                .containsExactly(
                        "read /aé O_WRONLY\") = 3, failed (ENOENT)",
                        "write write, succeeded",
                        "write /tmp/out, succeeded");
    }

    @Test
    void connectingADatagramSocketShowsNoSuccess() {
        String trace = """
            socket(AF_INET, SOCK_DGRAM|SOCK_CLOEXEC, IPPROTO_IP) = 3<socket:[1]>
            connect(3<socket:[1]>, {sa_family=AF_INET, sin_port=htons(443), sin_addr=inet_addr("192.0.2.40")}, 16) = 0
            """;
        assertThat(Logs.read(trace + trace.replace("DGRAM", "STREAM")).described())
                .containsSubsequence("connect 192.0.2.40:443, no result shown", "connect 192.0.2.40:443, succeeded");
    }

    @Test
    void aTimeOfDayNeedsADateAndRunsPastMidnight() {
        String trace = "[pid 7] 23:59:59.000000 getpid() = 7\n[pid 7] 00:00:01.000000 getpid() = 7\n";
        assertThat(Logs.read(trace).reading().span()).isNull();
        assertThat(Logs.read(trace).warnings()).contains("give-date-and-zone");
        assertThat(Logs.read(trace, ReadOptions.of("UTC", LocalDate.of(2026, 3, 10), null))
                        .reading()
                        .span())
                .isEqualTo(new Span(Instant.parse("2026-03-10T23:59:59Z"), Instant.parse("2026-03-11T00:00:01Z")));
    }

    @Test
    void squidStampsTheEndOfARequest() {
        Event denied = Logs.read(Logs.SQUID).only();
        assertThat(denied.describe()).isEqualTo("connect files.example.test:443, denied");
        assertThat(denied.time().from()).isEqualTo("2026-03-10T10:00:00Z");
        assertThat(Logs.read(Logs.SQUID.replace("/403", "/407")).only().effect())
                .isEqualTo(Effect.UNAUTHENTICATED);
        String common =
                "10.0.0.5 - - [10/Mar/2026:10:00:00 +0000] \"GET http://a.test/x HTTP/1.1\" 403 512 TCP_MISS:HIER_DIRECT\n";
        assertThat(Logs.read(common).described()).containsExactly("connect a.test:80, succeeded");
    }

    @Test
    void aNetfilterVerdictIsOnlyItsPrefix() {
        assertThat(Logs.read(Logs.NETFILTER).described()).containsExactly("connect 192.0.2.40:8443, denied");
        assertThat(Logs.read(Logs.NETFILTER).warnings()).contains("free text");
        assertThat(Logs.read(Logs.NETFILTER.replace("DROP: ", "").replace("node", "block-1"))
                        .only()
                        .effect())
                .isEqualTo(Effect.UNSTATED);
        assertThat(Logs.read(Logs.NETFILTER.replace("DROP", "WOULD-DROP"))
                        .only()
                        .effect())
                .isEqualTo(Effect.NOT_ENFORCED);
    }

    @Test
    void aMappingReadsTablesHoweverTheyWereSavedAndNestedJson() {
        LogMapping mapping = Json.read(
                "{\"key\":\"L1\",\"time\":\"when\",\"resource\":\"to.host\",\"port\":\"port\",\"result\":\"verdict\",\"denied\":[\"drop\"],\"default-action\":\"connect\"}"
                        .getBytes(UTF_8),
                LogMapping.class,
                "test");
        String table = "when,to.host,port,verdict\n2026-03-10 10:00:00,192.0.2.40,8443,DROP\n";
        ReadOptions options = ReadOptions.of("UTC", null, mapping);
        for (String saved : List.of(
                table,
                "Firewall export, March\n\n" + table.replace(',', ';').toUpperCase(Locale.ROOT) + ";;;\n",
                table.replace(',', '\t').replace("8443", "8443.0"),
                table.replace("verdict", "verdict,note").replace("DROP", "DROP,\"two\nlines\""),
                "{\"when\":1773136800,\"to\":{\"host\":\"192.0.2.40\"},\"port\":8443,\"verdict\":\"drop\"}\n")) {
            Event event = Logs.read(saved, options).only();
            assertThat(event.describe()).as(saved).isEqualTo("connect 192.0.2.40:8443, denied");
            assertThat(event.time().from()).isEqualTo("2026-03-10T10:00:00Z");
        }
        assertThat(Logs.read(table.replace("8443", "\"8,443\""), options).warnings())
                .contains("no plain whole number");
        assertThatThrownBy(() -> Logs.read(table.replace("verdict", "verdikt"), options))
                .hasMessageContaining("nearest is \"verdikt\"");
    }

    @Test
    void aMappingReadsSpacesAndLists() {
        Map<String, String> logs = Map.of(
                "\"time\":\"1 + 2 + 3\",\"resource\":\"5\",\"result\":\"6\"",
                "Mar 10 10:00:00 \"gw, east\" 192.0.2.40:8443 drop\n",
                "\"time\":\"when\",\"resource\":\"to\",\"result\":\"verdict\"",
                "When To Verdict\n[10/Mar/2026:10:00:00 +0000] 192.0.2.40:8443 drop\n",
                "\"time\":\"ts\",\"resource\":\"id.resp_h\",\"result\":\"state\"",
                "#separator x09\n#fields\tts\tid.resp_h\tstate\n#types\ttime\taddr\tstring\n1773136800.0\t192.0.2.40:8443\tdrop\n",
                "\"time\":\"at.s\",\"resource\":\"hops[-1]\",\"result\":\"tags[key=fw.verdict].value\"",
                "{\"at\":[{\"s\":1773136800}],\"hops\":[\"a\",\"192.0.2.40:8443\"],\"tags\":[{\"key\":\"a\",\"value\":\"b\"},{\"key\":\"fw.verdict\",\"value\":\"drop\"}]}\n");
        logs.forEach((columns, text) -> {
            LogMapping mapping = Json.read(
                    ("{\"key\":\"L1\",\"denied\":[\"drop\"],\"default-action\":\"connect\"," + columns + "}")
                            .getBytes(UTF_8),
                    LogMapping.class,
                    "test");
            Event event = Logs.read(text, ReadOptions.of("UTC", LocalDate.of(2026, 3, 10), mapping))
                    .only();
            assertThat(event.describe()).as(text).isEqualTo("connect 192.0.2.40:8443, denied");
            assertThat(event.time().from()).as(text).isEqualTo("2026-03-10T10:00:00Z");
        });
    }

    @Test
    void aUdpConnectInFalcoShowsNoSuccess() {
        String alert =
                Logs.FALCO.replace("openat", "connect").replace("\"EACCES\"", "\"SUCCESS\",\"fd.l4proto\":\"udp\"");
        assertThat(Logs.read(alert).only().effect()).isEqualTo(Effect.UNSTATED);
        assertThat(Logs.read(alert.replace("udp", "tcp")).only().effect()).isEqualTo(Effect.SUCCEEDED);
    }
}
