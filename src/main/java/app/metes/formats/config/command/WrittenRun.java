package app.metes.formats.config.command;

import app.metes.formats.config.docker.RunFlags;
import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Engine;
import java.util.List;

/**
 * A run command in its parts.
 *
 * @param before what stands before the engine's name, such as sudo
 * @param verb the engine's own flags, and then {@code run} or {@code create}
 * @param rest the image, then its command
 */
public record WrittenRun(
        String workload,
        Engine engine,
        List<Word> before,
        List<Word> verb,
        List<RunFlags.Written> flags,
        List<Word> rest) {}
