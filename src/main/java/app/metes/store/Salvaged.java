package app.metes.store;

import java.nio.file.Path;
import java.util.List;

/**
 * What went into a copy or a recovered file.
 *
 * @param evidence how many files were kept, each checked against its digest
 * @param losses what could not be kept, a sentence each
 * @param notes what else to know, such as that backups were used
 */
public record Salvaged(Path path, int changes, int evidence, int reports, List<String> losses, List<String> notes) {}
