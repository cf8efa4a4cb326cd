package app.metes.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * gVisor's runsc, on a bundle. A flag that begins with dashes is runsc's own. Any other is {@code POINTER=JSON}, which
 * sets a value of config.json or, where the pointer ends with {@code /-}, adds to a list.
 */
final class LabGvisor implements LabRuntime {
    private static final ObjectMapper JSON = new ObjectMapper();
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
    public LabSandbox start(String name, List<String> flags) {
        List<String> runsc = new ArrayList<>(
                List.of("runsc", "--root=" + lab.folder("runsc"), "--network=none", "--ignore-cgroups"));
        Path bundle = lab.folder(name);
        lab.run("cp", "-a", lab.root().toString(), bundle + "/rootfs").succeeded();
        JsonNode config = parse(BASE.formatted(name));
        for (String flag : flags) {
            if (flag.startsWith("--")) {
                runsc.add(flag);
            } else {
                set(config, flag.split("=", 2)[0], parse(flag.split("=", 2)[1]));
            }
        }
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

    private static void set(JsonNode config, String pointer, JsonNode value) {
        String parent = pointer.substring(0, pointer.lastIndexOf('/'));
        String key = pointer.substring(parent.length() + 1);
        if (key.equals("-")) {
            config.<ArrayNode>withArray(parent).add(value);
        } else {
            (parent.isEmpty() ? (ObjectNode) config : config.withObject(parent)).set(key, value);
        }
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> followed(List<String> words, String... more) {
        return Stream.concat(words.stream(), Stream.of(more)).toList();
    }
}
