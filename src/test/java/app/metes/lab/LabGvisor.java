package app.metes.lab;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** gVisor's runsc, on a bundle. A flag that begins with dashes is runsc's own. Any other is one of {@link JsonFlags}, for config.json. */
final class LabGvisor implements LabRuntime {
    private static final String BASE = """
        {"ociVersion": "1.0.2", "hostname": "%s", "root": {"path": "rootfs"},
         "process": {"user": {"uid": 0, "gid": 0}, "args": ["/bin/sleep", "600"], "env": ["PATH=/usr/bin:/bin"], "cwd": "/",
                     "capabilities": {"bounding": [], "effective": [], "permitted": []}},
         "mounts": [{"destination": "/proc", "type": "proc", "source": "proc"}, {"destination": "/tmp", "type": "tmpfs", "source": "tmpfs"}],
         "linux": {"namespaces": [{"type": "mount"}, {"type": "network"}]}}
        """;

    private final Lab lab;

    LabGvisor(Lab lab) {
        Lab.requirePrograms("runsc");
        this.lab = lab;
    }

    @Override
    public List<String> hardened() {
        return List.of(
                "/process/user={\"uid\": 1000, \"gid\": 1000}",
                "/process/noNewPrivileges=true",
                "/root/readonly=true",
                "/linux/namespaces/-={\"type\": \"pid\"}",
                "/linux/namespaces/-={\"type\": \"ipc\"}",
                "/linux/namespaces/-={\"type\": \"uts\"}");
    }

    @Override
    public List<String> mount(Path source, String inside, boolean readOnly) {
        return List.of("""
            /mounts/-={"destination": "%s", "type": "bind", "source": "%s", "options": ["rbind", "%s"]}""".formatted(inside, source, readOnly ? "ro" : "rw"));
    }

    @Override
    public List<String> variable(String name, String value) {
        return List.of("/process/env/-=\"%s=%s\"".formatted(name, value));
    }

    @Override
    public LabSandbox start(String name, List<String> flags) {
        List<String> runsc = new ArrayList<>(
                List.of("runsc", "--root=" + lab.folder("runsc"), "--network=none", "--ignore-cgroups"));
        Path bundle = lab.folder(name);
        lab.run("cp", "-a", lab.root().toString(), bundle + "/rootfs").succeeded();
        flags.stream().filter(flag -> flag.startsWith("--")).forEach(runsc::add);
        JsonNode config = JsonFlags.applied(
                BASE.formatted(name),
                flags.stream().filter(flag -> !flag.startsWith("--")).toList());
        Path written = lab.write(name + "/config.json", config.toPrettyString());
        String command = Lab.quoted(runsc) + " run --detach --bundle " + bundle + " " + name + "\n";
        lab.sh(command).succeeded();
        return new LabSandbox(
                lab,
                name,
                followed(
                        runsc,
                        "exec",
                        "--user=" + config.at("/process/user/uid") + ":" + config.at("/process/user/gid"),
                        name),
                Map.of(LabSandbox.Source.OCI, List.of(written, lab.write(name + "/run.sh", command))),
                followed(runsc, "delete", "--force", name));
    }

    private static List<String> followed(List<String> words, String... more) {
        return Stream.concat(words.stream(), Stream.of(more)).toList();
    }
}
