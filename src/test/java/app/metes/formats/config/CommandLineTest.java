package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.BadInput;
import app.metes.model.fact.Secret;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "docker run -itv /srv:/s --privileged app",
                "# docker run -v/srv:/s --privileged=true app",
                "dev@host:~$ sudo podman container run \\\n> -v '/srv:/s' \\\n> --privileged app\nsome output",
                "PS C:\\work> docker.exe --context far run `\r\n  -v /srv:/s `\r\n  --privileged app",
                "#!/bin/sh\n# The worker's start\ndocker network create n\nID=$(docker run -v /srv:/s --privileged app)\n",
                "docker run --wonder 3\n  -v /srv:/s\n  --privileged app"
            })
    void readsARunCommandHoweverItWasPasted(String text) {
        Read read = Read.text(text);
        assertThat(read.only().records()).isOne();
        assertThat(read.exposed()).contains("host-path:/srv", "privileged");
    }

    @Test
    void wordsAfterTheImageBelongToTheWorkload() {
        Read read = Read.text("docker run --network none app tool --privileged --password fictional-word");
        assertThat(read.closed()).contains("privileged", "open-egress", "cloud-metadata");
        assertThat(read.only().secrets()).map(Secret::value).containsExactly("fictional-word");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "docker run --wonder=1 app",
                "docker run $FLAGS app",
                "docker run --read-only",
                "bwrap --args 3 sh"
            })
    void whatMayHideFlagsClosesNothing(String text) {
        Read read = Read.text(text);
        assertThat(read.closed()).isEmpty();
        assertThat(read.warnings()).isNotEmpty();
    }

    @Test
    void theOutputUnderAPromptMattersMoreThanTheCommand() {
        String transcript =
                "$ docker run app uname -a\nLinux worker 6.8.0 #1 SMP Tue Mar 10 09:00:00 UTC 2026 x86_64 GNU/Linux\n";
        assertThat(Read.text(transcript).only().format()).isEqualTo("uname");
    }

    @Test
    void moreContainersThanTheLimitAreRefused() {
        assertThatThrownBy(() -> Read.text("docker run app\n".repeat(4_001)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("4,000");
    }

    @Test
    void aCommandCutShortIsRefused() {
        assertThatThrownBy(() -> Read.text("docker run -v \"/srv"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("never closed");
        assertThatThrownBy(() -> Read.text("docker run --rm \\\n"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("runs on");
    }

    @Test
    void bubblewrapSharesWhatItDoesNotUnshare() {
        Read read = Read.text(
                "bwrap --ro-bind / / --bind /srv/task /work --unshare-pid --unshare-net --dev /dev --proc /proc -- sh");
        assertThat(read.exposed())
                .contains("runtime-socket:/", "host-path:/srv/task", "host-ipc", "seccomp-unconfined");
        assertThat(read.closed())
                .contains("host-pid", "host-network", "open-egress", "writable-root", "privilege-escalation");
        assertThat(read.unknown()).contains("secret-env");
        assertThat(Read.text("bwrap --unshare-all --share-net sh").exposed()).contains("host-network", "open-egress");
    }

    @Test
    void aMicroVmIsConfinedOnlyByItsJailer() {
        String machine =
                "{\"boot-source\": {}, \"drives\": [], \"vsock\": {\"guest_cid\": 3, \"uds_path\": \"v.sock\"}}";
        String jailer = "jailer --id a --exec-file /usr/bin/firecracker --uid 123 --gid 123";
        assertThat(Read.text(machine).exposed()).contains("vm-control:vsock", "isolation-layer:firecracker");
        assertThat(Read.text(machine).unknown()).contains("unconfined-monitor");
        assertThat(Read.together("vm.json", machine, "start", jailer).closed()).contains("unconfined-monitor");
        assertThat(Read.together("vm.json", machine, "start", jailer + " -- --no-seccomp")
                        .exposed())
                .contains("unconfined-monitor");
        assertThat(Read.text("firecracker --config-file vm.json").exposed()).contains("unconfined-monitor");
    }

    @Test
    void runscWithTheHostsNetworkIsUnconfined() {
        assertThat(Read.text("runsc --network host run a").exposed())
                .contains("unconfined-monitor", "isolation-layer:gvisor");
        assertThat(Read.text(
                                "{\"runtimes\": {\"g\": {\"path\": \"/bin/runsc\", \"runtimeArgs\": [\"--host-uds=all\"]}}}")
                        .exposed())
                .contains("unconfined-monitor");
    }
}
