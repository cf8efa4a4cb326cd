package app.metes.cli;

import static app.metes.cli.Run.metes;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.text.Node;
import app.metes.text.Trees;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HardenTest {
    private static final String SECRET = "fictional-5d0c77e1a9b3";

    @TempDir
    private Path folder;

    private Path file;
    private String written;
    private JsonNode fix;

    @BeforeEach
    void begin() {
        file = folder.resolve("e.metes");
        metes("new", file).succeeded();
    }

    @Test
    void aCommandKeepsWhatWasPermittedAndLosesTheRest() throws IOException {
        harden("run.sh", """
                sudo docker run -dit --name worker --privileged --pid=host --cap-add SYS_ADMIN,NET_BIND_SERVICE -u root -p 8080:80 \\
                  -v /run/docker.sock:/run/docker.sock -v /srv/models:/models:rw,z -v /srv/cache:/cache -v /srv/out:/out:rshared \\
                  --mount type=bind,src=/srv/data,dst=/data -e API_TOKEN=%s -e MODE=fast --cpus 2 app:1 serve --port 80
                """.formatted(SECRET), """
                interfaces:
                  - {key: 'host-path:/srv/models', permitted: Weights., access: read}
                  - {key: 'host-path:/srv/data', permitted: Input.}
                  - {key: 'host-path:/srv/out', permitted: Output., access: write}
                  - {key: 'capability:NET_BIND_SERVICE', permitted: Port 80.}
                  - {key: 'runtime-socket:/run/docker.sock', permitted: No permit makes up for it.}
                """);

        assertThat(written.replace(" \\\n ", ""))
                .endsWith("sudo docker run --detach --interactive --tty --name=worker --cap-add=NET_BIND_SERVICE"
                        + " --volume=/srv/models:/models:z,ro --volume=/srv/out:/out:rprivate --mount=type=bind,src=/srv/data,dst=/data,readonly"
                        + " --env=MODE=fast --cpus=2 --tmpfs=/cache:rw,exec,mode=1777 --cap-drop=ALL --user=10001:10001"
                        + " --security-opt=no-new-privileges --network=none app:1 serve --port 80\n");
        assertThat(said("narrows")).contains("/srv/models", "/srv/data");
        assertThat(said("closes")).contains("Privileged mode", "API_TOKEN", "docker.sock", "Open egress");
        assertThat(fix.get("opens")).isEmpty();
    }

    @Test
    void aNetworkThatIsPermittedStaysAndThePredictionSaysWhatIsLeft() throws IOException {
        harden(
                "run.sh",
                "docker run --network agents app",
                "interfaces: [{key: open-egress, permitted: It fetches packages.}]");

        assertThat(written).contains("--network=agents").doesNotContain("none");
        assertThat(fix.get("verdict").asText()).isEqualTo("inconclusive");
        assertThat(said("left")).contains("Host's own address");
    }

    @Test
    void aShellGetsEachWordBackAndEachSecretFromItsCaller() throws Exception {
        harden("run.sh", """
                docker run --network none -e KEPT_TOKEN=%1$s -e 'NOTE=it'\\''s $(touch ran) `touch ran`' -w "$WORK/a b" --env-file ~/env \\
                  --label "made=$(touch ran)" app login --password %1$s ';touch ran'
                """.formatted(SECRET), "interfaces: [{key: 'secret-env:KEPT_TOKEN', permitted: Its own.}]");
        Files.writeString(folder.resolve("docker"), "#!/bin/sh\nprintf '%s\\n' \"$@\"\n")
                .toFile()
                .setExecutable(true);
        ProcessBuilder shell = new ProcessBuilder("sh", "fixed").directory(folder.toFile());
        shell.environment().put("PATH", folder + ":/usr/bin:/bin");
        assertThat(shell.start().waitFor()).as("without its secrets").isNotZero();
        shell.environment().putAll(Map.of("KEPT_TOKEN", "a", "SECRET_1", "b c", "HOME", "/h"));
        assertThat(shell.start().waitFor()).as("with no folder in WORK").isNotZero();
        shell.environment().put("WORK", "/w");

        assertThat(shell.start().inputReader().lines())
                .containsSubsequence(
                        "--env=KEPT_TOKEN",
                        "--env=NOTE=it's $(touch ran) `touch ran`",
                        "--workdir=/w/a b",
                        "/h/env",
                        "--label=made=$(touch ran)",
                        "--password",
                        "b c",
                        ";touch ran");
        assertThat(folder.resolve("ran")).doesNotExist();
        assertThat(fix.at("/configuration/notes").toString())
                .contains("Export KEPT_TOKEN", "made=$(touch ran), which is now plain text", "uses $WORK");
    }

    @Test
    void dockersReportBecomesACommandAndWhatIsLostIsNamed() throws IOException {
        harden("inspect.json", """
                [{"Id": "4be1", "Name": "/worker", "Mounts": [], "State": {},
                  "Config": {"Image": "app:1", "User": "1000", "Env": ["MODE=fast"], "Entrypoint": ["tini", "--"], "Cmd": ["serve"], "Healthcheck": {"Test": ["CMD", "true"]}},
                  "HostConfig": {"NetworkMode": "none", "NanoCpus": 1500000000, "Memory": 1073741824, "CpuRealtimePeriod": 5,
                    "RestartPolicy": {"Name": "on-failure", "MaximumRetryCount": 3}}}]
                """, "");

        assertThat(written)
                .contains(
                        "docker rm --force worker",
                        "--cpus=1.5",
                        "--memory=1073741824",
                        "--restart=on-failure:3",
                        "--user=1000",
                        "--env=MODE=fast",
                        "--entrypoint=tini",
                        "app:1 -- serve");
        assertThat(fix.at("/configuration/notes").toString())
                .contains("could not be carried over: CpuRealtimePeriod and Healthcheck");
    }

    @Test
    void aComposeFileIsWrittenWholeAndOnlyTheAssessedServiceChanges() throws IOException {
        harden("compose.yaml", """
                x-env: &env {API_TOKEN: %1$s, MODE: "no"}
                services:
                  worker:
                    image: app:1
                    privileged: true  # the password is %1$s
                    environment: *env
                    ports: ["22:22"]
                    security_opt: [seccomp=unconfined]
                    volumes:
                      - /var/run/docker.sock:/var/run/docker.sock
                      - /srv/cache:/cache
                      - {type: bind, source: /srv/models, target: /models}
                  db: {image: db, environment: [DB_PASSWORD=%1$s], command: [db, --password, %1$s], mem_limit: 1g}
                """.formatted(SECRET), """
                revisions: [{key: r1, workloads: [worker]}]
                interfaces: [{key: 'host-path:/srv/models', permitted: Weights.}]
                """);

        assertThat(Trees.yaml(written, "fixed").getFirst())
                .hasToString(
                        "{services: {worker: {image: app:1, environment: {MODE: no}, volumes: [{type: bind, source: /srv/models, target: /models, read_only: true}],"
                                + " tmpfs: [/cache:rw,exec,mode=1777], cap_drop: [ALL], user: 10001:10001, security_opt: [no-new-privileges], network_mode: none},"
                                + " db: {image: db, environment: [DB_PASSWORD=${DB_PASSWORD:?}], command: [db, --password, [masked]], mem_limit: 1g}}}");
        assertThat(written).contains("MODE: 'no'");
    }

    @Test
    void aManifestIsCorrectedInEachContainerAndItsSecretIsLeftOut() throws IOException {
        harden(
                "worker.yaml",
                """
                apiVersion: apps/v1
                kind: Deployment
                metadata: {name: worker, namespace: agents}
                spec:
                  selector: {matchLabels: {app: worker}}
                  template:
                    metadata: {labels: {app: worker}}
                    spec:
                      hostPID: true
                      volumes:
                        - {name: socket, hostPath: {path: /run/containerd/containerd.sock}}
                        - {name: cache, hostPath: {path: /srv/cache}}
                        - {name: models, hostPath: {path: /srv/models}}
                        - {name: key, secret: {secretName: deploy-key}}
                        - {name: settings, configMap: {name: settings, defaultMode: 0440}}
                      containers:
                        - name: agent
                          image: app:1
                          securityContext: {privileged: true, runAsUser: 0, seccompProfile: {type: Unconfined}}
                          env: [{name: API_TOKEN, value: %1$s}, {name: KEPT_TOKEN, value: %1$s}, {name: DEBUG, value: "1"}]
                          volumeMounts: [{name: socket, mountPath: /s.sock}, {name: cache, mountPath: /cache}, {name: models, mountPath: /models}, {name: key, mountPath: /key}]
                        - {name: sidecar, image: side:1, securityContext: {runAsUser: 1337}}
                ---
                {apiVersion: v1, kind: Secret, metadata: {name: deploy-key, namespace: agents}, stringData: {key: %1$s}}
                ---
                {apiVersion: v1, kind: Service, metadata: {name: worker, namespace: agents}, spec: {ports: [{port: 80}]}}
                """.formatted(SECRET),
                "interfaces: [{key: 'host-path:/srv/models', permitted: Weights.}, {key: 'secret-env:KEPT_TOKEN', permitted: Its own.}]");

        List<Node> objects = Trees.yaml(written, "fixed");
        assertThat(objects)
                .map(object -> object.get("kind").text())
                .containsExactly("NetworkPolicy", "Deployment", "Service");
        Node spec = objects.get(1).at("spec", "template", "spec");
        assertThat(spec.get("volumes"))
                .hasToString(
                        "[{name: cache, emptyDir: {}}, {name: models, hostPath: {path: /srv/models}}, {name: settings, configMap: {name: settings, defaultMode: 288}}]");
        assertThat(spec.get("containers").items())
                .map(one -> one.at("securityContext", "runAsUser").text())
                .containsExactly("10001", "1337");
        assertThat(written)
                .contains("value: \"1\"", "automountServiceAccountToken: false", "secretKeyRef", "readOnly: true")
                .doesNotContain("hostPID", "privileged:", "Unconfined");
        assertThat(said("closes"))
                .contains(
                        "Root user",
                        "Default capabilities",
                        "Privilege escalation",
                        "No seccomp filter",
                        "Cluster API token",
                        "deploy-key");
        // The policy closes nothing until somebody shows that the cluster enforces it.
        assertThat(said("closes")).doesNotContain("Open egress");
        assertThat(fix.get("verdict").asText()).isEqualTo("inconclusive");
    }

    @Test
    void itRefusesWhatItCannotCorrectAndKeepsTheOwnersFile() throws IOException {
        assertThat(metes("harden", file, "-o", folder.resolve("out")).refusal())
                .contains("no file from the host that Metes can correct");

        harden("run.sh", "docker run app", "");
        Path own = Files.writeString(folder.resolve("own.sh"), "echo mine\n");
        assertThat(metes("harden", file, "-o", own).refusal()).contains("is not a fix that Metes wrote");
        assertThat(metes("harden", file, "-o", folder.resolve("fixed"))
                        .succeeded()
                        .out())
                .contains("It closes:", "Prediction: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"docker-inspect", "podman-inspect", "nerdctl-inspect", "compose", "kubernetes"})
    void noPublicFileGetsAFixThatOpensMoreOrKeepsAPowerOverTheHost(String format) throws IOException {
        int fixed = 0;
        try (Stream<Path> files = Files.list(Shared.corpus("config/" + format))) {
            for (Path source : files.sorted().toList()) {
                Path engagement = folder.resolve(source.getFileName() + ".metes");
                metes("new", engagement).succeeded();
                metes("import", engagement, source, "--source", "host").succeeded();
                Run run = metes("harden", engagement, "-o", folder.resolve(source.getFileName()), "--json");
                if (run.status() != 0) {
                    assertThat(run.refusal())
                            .as("%s", source)
                            .containsAnyOf("no file from the host that Metes can correct", "is a Windows container");
                    continue;
                }
                fixed++;
                assertThat(run.json().get("opens")).as("%s", source).isEmpty();
                assertThat(run.json().get("left").findValuesAsText("code"))
                        .as("%s", source)
                        .doesNotContain("setting-open");
            }
        }
        assertThat(fixed).isPositive();
    }

    private void harden(String name, String configuration, String plan) throws IOException {
        metes("import", file, Files.writeString(folder.resolve(name), configuration), "--source", "host")
                .succeeded();
        metes("apply", file, Files.writeString(folder.resolve("plan.yaml"), "engagement: {title: Worker}\n" + plan))
                .succeeded();
        Run run = metes("harden", file, "-o", folder.resolve("fixed"), "--json").succeeded();
        fix = run.json();
        written = Files.readString(folder.resolve("fixed"));
        assertThat(run.out() + run.err() + written).doesNotContain(SECRET);
    }

    private String said(String list) {
        return fix.get(list).toString();
    }

    @Test
    void noSecretInACommandIsWritten() throws IOException {
        harden("run.sh", """
                podman run --creds me:Zq7xa1Kp9w --log-opt splunk-token=Zq7xb2Kp9w -l db.password=Zq7xc3Kp9w -e db.password=Zq7xd4Kp9w \\
                  --health-cmd 'curl -u me:Zq7xe5Kp9w localhost' -e "URL=postgres://me:${P:-Zq7xf6Kp9w}@db" \\
                  --mount type=volume,dst=/n,volume-opt=o=password=Zq7xg7Kp9w --entrypoint mysql app -u root -pZq7xh8Kp9w
                """, "interfaces: [{key: 'secret-env:db.password', permitted: Its own.}]");

        assertThat(written).doesNotContain("Zq7x");
    }

    @Test
    void noSecretInAComposeFileIsWritten() throws IOException {
        harden("compose.yaml", """
                services:
                  worker:
                    image: app
                    entrypoint: [mysql]
                    command: [-u, root, -pZq7xa1Kp9w]
                    healthcheck: {test: [CMD, redis-cli, -h, db, -a, Zq7xb2Kp9w, ping]}
                    build: {context: ., args: [NPM_TOKEN=Zq7xc3Kp9w]}
                    labels: {db.password: Zq7xd4Kp9w, "https://me:Zq7xe5Kp9w@db": mirror}
                    logging: {driver: splunk, options: {splunk-token: Zq7xf6Kp9w}}
                configs:
                  db_password: {content: Zq7xg7Kp9w}
                volumes:
                  share: {driver_opts: {type: cifs, o: "username=me,password=Zq7xh8Kp9w"}}
                """, "");

        assertThat(written).doesNotContain("Zq7x");
    }

    @Test
    void noSecretInAManifestIsWritten() throws IOException {
        harden("pod.yaml", """
                apiVersion: v1
                kind: Pod
                metadata: {name: worker, annotations: {api-token: Zq7xa1Kp9w}}
                spec:
                  containers:
                    - name: worker
                      image: app
                      command: [curl]
                      args: [-s, -u, "me:Zq7xb2Kp9w", localhost]
                      livenessProbe:
                        httpGet: {port: 80, httpHeaders: [{name: X-Api-Key, value: Zq7xc3Kp9w}]}
                      readinessProbe: {exec: {command: [redis-cli, -h, db, -a, Zq7xd4Kp9w]}}
                ---
                apiVersion: v1
                kind: ConfigMap
                metadata: {name: settings}
                data: {app.ini: "user = me\\npassword = Zq7xe5Kp9w\\n"}
                """, "");

        assertThat(written).doesNotContain("Zq7x");
    }

    @Test
    void aPartOfAVolumeDoesNotBecomeTheWholeVolume() throws IOException {
        harden(
                "inspect.json",
                """
                [{"Id": "4be1", "Name": "/worker", "State": {}, "Config": {"Image": "app:1"},
                  "Mounts": [{"Type": "volume", "Name": "tenants", "Source": "/var/lib/docker/volumes/tenants/_data", "Destination": "/data", "RW": true}],
                  "HostConfig": {"NetworkMode": "none",
                    "Mounts": [{"Type": "volume", "Source": "tenants", "Target": "/data", "VolumeOptions": {"Subpath": "one"}}]}}]
                """,
                "interfaces: [{key: 'shared-volume:tenants', permitted: Its own part., access: write}]");

        assertThat(written).doesNotContain("tenants");
        assertThat(fix.at("/configuration/notes").toString())
                .contains("could not be carried over", "the mount at /data");
    }
}
