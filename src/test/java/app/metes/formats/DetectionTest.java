package app.metes.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.formats.spi.Document;
import app.metes.model.fact.Reading;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ordinary spellings that must not pass as attachments. A tilde stands for a line break. */
class DetectionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
        a.sh | sudo -u builder docker run --privileged worker | privileged
        a.sh | timeout 60 docker run --privileged worker | privileged
        a.sh | cd /srv && docker run --privileged worker | privileged
        a.sh | if ! docker run --privileged worker; then exit; fi | privileged
        a.sh | id="$(docker run -d --privileged worker)" | privileged
        a.sh | docker \\~  run\\~  --privileged worker | privileged
        Makefile | run:~\t@docker run --privileged worker | privileged
        a.service | [Service]~ExecStart=-/usr/bin/docker run --privileged worker | privileged
        a.sh | ./firecracker-v1.7.0-x86_64 --api-sock /a | unconfined-monitor
        a.sh | jailer --version~jailer --id a --uid 0 --exec-file /bin/firecracker | unconfined-monitor
        ps.txt | root 812 1 0 10:00 ? 00:00:01 /usr/bin/bwrap --bind /srv /srv sh | host-path:/srv
        ps.txt | root 812 0.0 0.1 100 20 ? Sl 10:00 0:01 runsc --network=host create a | unconfined-monitor
        a.json | {"Binds": ["/run:/r"], "NetworkMode": "none", "Privileged": false} | runtime-socket:/run
        a.json | {"ID": "a", "Spec": {"ociVersion": "1.1.0", "linux": {"namespaces": []}}} | host-pid
        a.yaml | ---~{~  apiVersion: "v1",~  kind: "Pod",~  spec: {~    hostPID: true,~  },~} | host-pid
        settings.json | {"env": {"ANTHROPIC_API_KEY": "fictional"}} | secret-env:ANTHROPIC_API_KEY
        settings.json | {"sandbox": {"enabled": true}} | tool-denylist
        config.toml | model = "a"~[projects."/srv/a.b"]~trust_level = "trusted" | tool:shell
        .mcp.json | {"files": {"command": "npx", "args": ["a"]}} | unsandboxed-tool:files
        a.json | {"mcpServers": {"a": {"command": "sh", "args": ["-c", "docker run -v /run:/r a"]}}} | runtime-socket:/run
        a.txt | 30 20 0:25 / /host/run rw - tmpfs tmpfs rw,mode=755 | runtime-socket:/host/run
        """)
    void readsIt(String name, String text, String exposed) {
        assertThat(Readings.exposed(Formats.read(Document.of(name, text.replace('~', '\n')), null)))
                .contains(exposed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Name: worker~Service Account:  default~Containers: | kubectl get -o yaml
        proc on /proc type proc (rw,nosuid) | mountinfo
            Chain OUTPUT (policy ACCEPT) | iptables-save
            10:00:01 gw drop a~10:00:02 gw drop b~10:00:03 gw pass c | a log in no known format
        10:00:00.123456789: Warning A file was opened | json_output
        """)
    void saysWhatToCollectInPlaceOfOutputThatIsNotRead(String text, String advice) {
        Reading reading = Readings.of(text.replace('~', '\n'));
        assertThat(reading.format()).isEqualTo("attachment");
        assertThat(reading.warnings().getFirst().text()).contains(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
  a.yaml | apiVersion: node.k8s.io/v1~kind: Runt
  compose.yaml | volumes:~  cache:
  devcontainer.json | // A note at the top
  info.txt | Client:~ Context: default~ Debug Mode: false
  """)
    void refusesTheBeginningOfAKnownFormat(String name, String text) {
        assertThatThrownBy(() -> Formats.read(Document.of(name, text.replace('~', '\n')), null))
                .hasMessageContaining("ends too soon");
    }
}
