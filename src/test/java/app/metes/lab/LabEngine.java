package app.metes.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Docker's engine or Podman, with folders and a socket of the lab's own. The image is {@code localhost/lab}, and the bridge {@code labnet}. */
final class LabEngine implements LabRuntime {
    private static final String ULIMITS = "--ulimit nofile=1024:1024 --ulimit nproc=1024:1024";

    private final Lab lab;
    private final String program;
    private final Path info;

    private LabEngine(Lab lab, String program) {
        this.lab = lab;
        this.program = program;
        lab.sh("tar -C root -cf root.tar . && %1$s import root.tar localhost/lab && %1$s network create labnet"
                        .formatted(program))
                .succeeded();
        this.info = lab.write(program + "-info.txt", lab.run(program, "info").succeeded());
    }

    static LabEngine docker(Lab lab) {
        requireEngine(lab, "dockerd");
        lab.write("daemon.json", "{\"deprecated-key-path\": \"%s/key.json\"}".formatted(lab.scratch()));
        lab.background("""
            exec dockerd --config-file "$PWD/daemon.json" --iptables=false --bridge=none --storage-driver vfs --oom-score-adjust 0 \\
              --host "$DOCKER_HOST" --data-root "$PWD/docker" --exec-root "$PWD/docker-run" --pidfile "$PWD/docker.pid"
            """, "dockerd.log");
        assertThat(lab.await("docker version >/dev/null 2>&1").exit())
                .as(lab.run("cat", "dockerd.log").text())
                .isZero();
        return new LabEngine(lab, "docker");
    }

    static LabEngine podman(Lab lab) {
        requireEngine(lab, "podman");
        lab.write("bin/podman", """
            #!/bin/sh
            exec /usr/bin/podman --root %1$s/podman --runroot %1$s/podman-run --network-config-dir %2$s --runtime runc \\
              --storage-driver vfs --cgroup-manager cgroupfs --events-backend none "$@"
            """.formatted(lab.scratch(), lab.folder("podman-networks")))
                .toFile()
                .setExecutable(true);
        return new LabEngine(lab, "podman");
    }

    private static void requireEngine(Lab lab, String program) {
        Lab.requirePrograms(program, "runc");
        Lab.require(lab.run("test", "-d", "/sys/fs/cgroup/memory").exit() == 0, program + " needs cgroup v1 here");
    }

    @Override
    public List<String> hardened() {
        return List.of(
                "--network=none",
                "--user=1000:1000",
                "--cap-drop=ALL",
                "--security-opt=no-new-privileges",
                "--read-only",
                "--memory=64m",
                "--pids-limit=64",
                "--cgroupns=private");
    }

    @Override
    public List<String> mount(Path source, String inside, boolean readOnly) {
        return List.of("-v", source + ":" + inside + (readOnly ? ":ro" : ""));
    }

    @Override
    public List<String> variable(String name, String value) {
        return List.of("-e", name + "=" + value);
    }

    @Override
    public LabSandbox start(String name, List<String> flags) {
        String command = "%s run -d --pull=never --name %s %s %s localhost/lab /bin/sleep 600\n"
                .formatted(program, name, ULIMITS, Lab.quoted(flags));
        String id = lab.sh(command).succeeded().strip();
        String bundle = program.equals("docker")
                ? "docker-run/containerd/daemon/io.containerd.runtime.v2.task/moby/" + id
                : "podman/vfs-containers/" + id + "/userdata";
        return new LabSandbox(
                lab,
                name,
                List.of(program, "exec", "-i", name),
                Map.of(
                        LabSandbox.Source.COMMAND, List.of(lab.write(name + "/run.sh", command), info),
                        LabSandbox.Source.INSPECT,
                                List.of(
                                        lab.write(
                                                name + "/inspect.json",
                                                lab.run(program, "inspect", name)
                                                        .succeeded()),
                                        info),
                        LabSandbox.Source.OCI,
                                List.of(lab.write(
                                        name + "/config.json",
                                        lab.run("cat", bundle + "/config.json").succeeded()))),
                program.equals("docker")
                        ? List.of(program, "rm", "-f", name)
                        : List.of(program, "rm", "-f", "-t", "0", name));
    }
}
