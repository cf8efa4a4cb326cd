package app.metes.formats.log;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.Formats;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadOptions;
import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Place;
import app.metes.model.fact.Resource;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AuditLogTest {
    private static final String STAMP = " msg=audit(1773136800.204:2): ";
    private static final String ALLOWED = Logs.AUDIT.replace("success=no exit=-13", "success=yes exit=3");
    private static final String AVC = "type=AVC" + STAMP
            + "avc:  denied  { read } for pid=7 comm=\"cat\" name=\"key\" scontext=u:r:container_t:s0 tclass=file";
    private static final String APPARMOR = "type=AVC" + STAMP
            + "apparmor=\"DENIED\" operation=\"open\" profile=\"p\" name=\"/etc/key\" comm=\"cat\" denied_mask=\"w\" fsuid=5\n";
    private static final String SECCOMP = "type=SECCOMP" + STAMP + "uid=5 comm=\"sh\" arch=c000003e syscall=165 code=";

    @Test
    void severalLinesAreOneEvent() {
        Logs log = Logs.read(Logs.AUDIT.replace("fsuid=1001", "fsuid=7"));
        assertThat(log.reading().records()).isEqualTo(1);
        assertThat(log.only().describe()).isEqualTo("cat: read /etc/key, denied (EACCES)");
        assertThat(log.only().place()).isEqualTo(new Place(1, 3, null));
        assertThat(log.only().time().from()).isEqualTo("2026-03-10T10:00:00.204Z");
        assertThat(log.only().actor().uids()).containsExactly("1001", "7");
    }

    @Test
    void interleavedEventsAreGroupedByNodeTimeAndSerial() {
        List<String> first = Logs.AUDIT.lines().map(line -> "node=a " + line).toList();
        List<String> second = ALLOWED.replace("/etc/key", "/tmp/x")
                .lines()
                .map(line -> "node=b " + line)
                .toList();
        String mixed = IntStream.range(0, 3)
                .mapToObj(i -> first.get(i) + "\n" + second.get(2 - i) + "\n")
                .collect(Collectors.joining());
        assertThat(Logs.read(mixed).described())
                .containsExactly("cat: read /etc/key, denied (EACCES)", "cat: read /tmp/x, succeeded");
    }

    @Test
    void namesMayBeHexRelativeNullOrTheParents() {
        assertThat(resourceOf(Logs.AUDIT.replace("\"/etc/key\"", "2F6120622F6B")))
                .isEqualTo("PATH /a b/k");
        String relative = Logs.AUDIT.replace("/etc/key", "../etc/key");
        assertThat(resourceOf(relative)).isEqualTo("PATH /etc/key");
        assertThat(resourceOf(relative.replace("a0=ffffff9c", "a0=4"))).isEqualTo("BASE_NAME ../etc/key");
        assertThat(resourceOf(Logs.AUDIT.replace("\"/etc/key\"", "(null)"))).isEqualTo("SYSCALL openat");
        assertThat(resourceOf("type=PATH" + STAMP + "item=1 name=\"/etc/\" nametype=PARENT\n" + Logs.AUDIT))
                .isEqualTo("PATH /etc/key");
    }

    @Test
    void theOperationComesFromTheFlagsOfItsOwnArchitecture() {
        assertThat(Logs.read(Logs.AUDIT.replace("a2=0", "a2=241")).only().action())
                .isEqualTo(Action.WRITE);
        assertThat(Logs.read(Logs.AUDIT.replace("a2=0", "a2=90800")).only().action())
                .isEqualTo(Action.LIST);
        String arm = Logs.AUDIT.replace("c000003e syscall=257", "c00000b7 syscall=56");
        assertThat(Logs.read(arm.replace("a2=0", "a2=4000")).only().action()).isEqualTo(Action.LIST);
    }

    @Test
    void aNewLinkIsNoWriteToItsTarget() {
        String link = ALLOWED.replace("syscall=257", "syscall=88") + "type=PATH" + STAMP
                + "item=1 name=\"out\" nametype=CREATE\n";
        assertThat(Logs.read(link).described()).containsExactly("cat: write /work/out, succeeded");
    }

    @Test
    void socketAddressesAreDecoded() {
        String connect = Logs.AUDIT.lines().findFirst().orElseThrow().replace("syscall=257", "syscall=42")
                + "\ntype=SOCKADDR" + STAMP;
        assertThat(resourceOf(connect + "saddr=020020FBC00002280000000000000000SADDR={ x }\n"))
                .isEqualTo("ADDRESS 192.0.2.40:8443");
        assertThat(resourceOf(connect + "saddr=0A0001BB0000000020010DB800000000000000000000000100000000\n"))
                .isEqualTo("ADDRESS [2001:db8::1]:443");
        assertThat(resourceOf(connect + "saddr=01002F72756E2F7300FFFF\n")).isEqualTo("PATH /run/s");
        assertThat(Logs.read(connect.replace("exit=-13", "exit=-115") + "saddr=00\n")
                        .only()
                        .effect())
                .isEqualTo(Effect.UNSTATED);
    }

    @Test
    void selinuxDeniesOnlyWhereItIsKnownToEnforce() {
        assertThat(Logs.read(AVC + " permissive=0\n").only().effect()).isEqualTo(Effect.DENIED);
        assertThat(Logs.read(AVC + " permissive=1\n").only().effect()).isEqualTo(Effect.NOT_ENFORCED);
        assertThat(Logs.read(AVC + "\n").only().effect()).isEqualTo(Effect.UNSTATED);
        assertThat(resourceOf(AVC + "\n")).isEqualTo("BASE_NAME key");
        assertThat(Logs.read(AVC + "\n" + Logs.AUDIT).described())
                .containsExactly("cat: read /etc/key, denied (EACCES)");
    }

    @Test
    void apparmorInComplainModeDeniesNothing() {
        assertThat(Logs.read(APPARMOR.replace("DENIED", "ALLOWED")).only().effect())
                .isEqualTo(Effect.NOT_ENFORCED);
        assertThat(Logs.read(APPARMOR.replace("DENIED", "AUDIT")).only().effect())
                .isEqualTo(Effect.UNSTATED);
        assertThat(Logs.read(APPARMOR.replace("DENIED", "STATUS")).events()).isEmpty();
    }

    @Test
    void aDenialBesideASuccessCoversOnlyItsOwnOperation() {
        assertThat(Logs.read(APPARMOR + ALLOWED).described())
                .containsExactly("cat: write /etc/key, denied", "cat: read /etc/key, succeeded");
    }

    @Test
    void seccompKillsButItsLogActionAllows() {
        assertThat(Logs.read(SECCOMP + "0x80000000\n").described()).containsExactly("sh: mount, denied");
        assertThat(Logs.read(SECCOMP + "0x50000\035AUID=\"unset\"\n").only().effect())
                .isEqualTo(Effect.DENIED);
        assertThat(Logs.read(SECCOMP + "0x7ffc0000AUID=\"unset\"\n").only().effect())
                .isEqualTo(Effect.NOT_ENFORCED);
    }

    @Test
    void interpretedRecordsNeedAZone() {
        String interpreted = """
            ----
            type=PATH msg=audit(03/14/2026 11:00:00.000:2) : item=0 name=/etc/my key inode=1 nametype=NORMAL
            type=SYSCALL msg=audit(03/14/2026 11:00:00.000:2) : arch=x86_64 syscall=openat success=no exit=EROFS(Read-only file system) a0=AT_FDCWD a1=0x7f a2=O_WRONLY|O_CREAT uid=root comm=sh key=(null)
            """;
        assertThat(Logs.read(interpreted).only().time()).isNull();
        assertThat(Logs.read(interpreted).warnings()).contains("zone");
        Event event = Logs.read(interpreted, ReadOptions.of("Europe/Paris", null, null))
                .only();
        assertThat(event.time().from()).isEqualTo("2026-03-14T10:00:00Z");
        assertThat(event.describe()).isEqualTo("sh: write /etc/my key, denied (EROFS)");
        assertThat(event.actor().uids()).containsExactly("0");
    }

    @Test
    void inSyslogTheRecordsOwnTimeStandsAndDroppedRecordsAreTold() {
        Logs log = Logs.read("Jan  1 00:00:00 node kernel: kauditd_printk_skb: 9 callbacks suppressed\n"
                + "Jan  1 00:00:00 node kernel: audit: " + APPARMOR.replace("AVC msg=", "1400 ") + Logs.NETFILTER);
        assertThat(log.events())
                .extracting(event -> event.time().from().toString())
                .containsExactlyInAnyOrder("2026-03-10T10:00:00.204Z", "2026-03-10T10:00:00Z");
        assertThat(log.warnings()).contains("line 1: The log says that records were dropped");
    }

    @Test
    void theJournalCarriesRecordsAsTextOrJson() {
        String text = Logs.AUDIT.replaceAll("type=(\\w+) msg=\\S+", "2026-03-10T10:00:00+0000 node audit[7]: $1");
        assertThat(Logs.read(text + text).described()).hasSize(2).containsOnly("cat: read /etc/key, denied (EACCES)");
        String json =
                "{\"__REALTIME_TIMESTAMP\":\"1773136800204000\",\"_AUDIT_ID\":\"2\",\"MESSAGE\":\"SECCOMP arch=c000003e syscall=165 code=0x0\"}\n";
        assertThat(Logs.read(json).only().time().from()).isEqualTo("2026-03-10T10:00:00.204Z");
    }

    @Test
    void becomingRootRaisesPrivilegeAndLeavingItDoesNot() {
        String setuid = ALLOWED.replace("syscall=257", "syscall=105");
        assertThat(Logs.read(setuid.replace("a0=ffffff9c", "a0=0")).only().action())
                .isEqualTo(Action.RAISE_PRIVILEGE);
        assertThat(Logs.read(setuid.replace("a0=ffffff9c", "a0=3e9")).only().action())
                .isEqualTo(Action.OTHER);
        assertThat(Logs.read(ALLOWED.replace("syscall=257", "syscall=59").replace("euid=1001", "euid=0"))
                        .events())
                .extracting(Event::action)
                .containsExactly(Action.EXECUTE, Action.RAISE_PRIVILEGE);
    }

    @Test
    void aCutRecordIsLeftOutSoThatHalfAValueIsNeverUsed() {
        String next = Logs.AUDIT.replace(":2)", ":3)");
        Logs log = Logs.read(Logs.AUDIT + next.substring(0, next.indexOf(" uid=") + 7));
        assertThat(log.events()).hasSize(1);
        assertThat(log.warnings()).startsWith("line 4: The log is cut off");
        assertThat(Logs.read(Logs.AUDIT.strip()).warnings()).isEmpty();
    }

    @Test
    void notesThatQuoteARecordAreNoLog() {
        String notes = "We met the owner.\n".repeat(8) + APPARMOR;
        assertThat(Formats.read(Document.of("notes.md", notes), null).format()).isEqualTo("attachment");
    }

    private static String resourceOf(String log) {
        Resource first = Logs.read(log).only().resources().getFirst();
        return first.type() + " " + first.name();
    }
}
