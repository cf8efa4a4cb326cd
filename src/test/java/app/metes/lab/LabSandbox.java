package app.metes.lab;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A real sandbox in the lab.
 *
 * @param enter the words that run a command in it; under bubblewrap, each such command gets a new sandbox
 * @param descriptions each way in which it is described, as the files that are imported together
 * @param remove the command that ends it
 */
public record LabSandbox(
        Lab lab, String name, List<String> enter, Map<Source, List<Path>> descriptions, List<String> remove)
        implements AutoCloseable {
    public enum Source {
        COMMAND,
        INSPECT,
        OCI,
        KERNEL
    }

    public Lab.Output sh(String script) {
        return lab.run(Stream.concat(enter.stream(), Stream.of("/bin/sh", "-c", script))
                .toList());
    }

    /** What the kit's own script reads of it from the host's kernel. */
    public Path effectiveState() {
        Path script = lab.write("effective.sh", Lab.resource("/app/metes/kit/effective.sh"));
        String text = lab.run(
                        "sh",
                        "-uc",
                        ". %s; enter() { %s \"$@\"; }; state_by_entering %s '' '%s' %3$s ready"
                                .formatted(
                                        script,
                                        Lab.quoted(enter),
                                        name,
                                        descriptions.containsKey(Source.INSPECT) ? "yes" : ""))
                .succeeded();
        return lab.write(name + "/effective-state.txt", text);
    }

    /** The files that an assessor would most likely import. */
    public List<Path> configuration() {
        return Stream.of(Source.INSPECT, Source.OCI, Source.COMMAND)
                .map(descriptions::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void close() {
        lab.run(remove).succeeded();
    }
}
