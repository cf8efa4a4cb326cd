package app.metes.workbench.evidence;

import app.metes.evidence.Import;
import app.metes.evidence.Intake;
import app.metes.evidence.KitLayout;
import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.record.Source;
import app.metes.workbench.Engagement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Imports files, folders and archives. The good files commit together as one change, and the others are named. */
public record ImportEvidence(Engagement engagement) implements Import {
    /** The source that each file would get from a request that names none. */
    public record Proposal(boolean runKit, List<ProposedFile> files) {}

    public record ProposedFile(String name, Source source) {}

    /** Lists the files without reading them. What cannot be listed is left for {@link #run} to name. */
    public Proposal propose(List<Path> paths) {
        boolean runKit = false;
        List<ProposedFile> files = new ArrayList<>();
        for (Path path : paths) {
            List<String> names = Intake.namesUnder(engagement.file(), path);
            KitLayout kit = KitLayout.of(path, names);
            runKit |= kit.isKit();
            names.forEach(name -> files.add(new ProposedFile(name, kit.sourceOf(name))));
        }
        return new Proposal(runKit, files);
    }

    /**
     * @throws BadInput where the request itself is wrong or the engagement cannot be written
     * @throws CancellationException when cancelled, with nothing changed
     */
    public Result run(Request request, Progress progress) {
        try (Intake intake = new Intake(engagement.file(), request, progress)) {
            request.paths().forEach(intake::take);
            return intake.commit();
        }
    }

    /** Imports pasted bytes under a name. The request's paths are ignored. */
    public Result run(String name, byte[] bytes, Request request, Progress progress) {
        try (Intake intake = new Intake(engagement.file(), request, progress)) {
            intake.take(name, bytes);
            return intake.commit();
        }
    }
}
