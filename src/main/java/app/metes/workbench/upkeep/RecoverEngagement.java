package app.metes.workbench.upkeep;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.store.Recovery;
import app.metes.store.Salvaged;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Saves all that can be read from a damaged engagement, and from its backups, into a new file. */
public record RecoverEngagement(Path damaged) {
    /** Never replaces an engagement, and another file only by force. */
    public Salvaged run(OutputFiles.Target target, Progress progress) {
        Path path = target.path();
        Recovery recovery = new Recovery(damaged, Engagement.defaultAuthor(), progress);
        if (!Files.isRegularFile(path)) {
            return recovery.into(path);
        }
        OutputFiles.requireApart(path, damaged, "the damaged engagement");
        OutputFiles.require(target, OutputFiles.Type.ENGAGEMENT, null);
        Path beside = path.resolveSibling(
                path.getFileName() + "-" + ProcessHandle.current().pid() + ".metes");
        Salvaged salvaged = recovery.into(beside);
        try {
            Files.move(beside, path, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw BadInput.of(beside, e);
        }
        return salvaged;
    }
}
