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
        OCI
    }

    public Lab.Output sh(String script) {
        return lab.run(Stream.concat(enter.stream(), Stream.of("/bin/sh", "-c", script))
                .toList());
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
