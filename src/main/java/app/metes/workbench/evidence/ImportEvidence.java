package app.metes.workbench.evidence;

import app.metes.evidence.Import;
import app.metes.evidence.Intake;
import app.metes.evidence.Preview;
import app.metes.formats.Configurations;
import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.record.Evidence;
import app.metes.model.record.Source;
import app.metes.workbench.Engagement;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Imports files, folders and archives. The good files commit together as one change, and the others are named. */
public record ImportEvidence(Engagement engagement) implements Import {
    /**
     * The source that each file would get from a request that names none.
     *
     * @param revision the one for which a returned kit was written, if it names one
     * @param workloads those that a returned kit found
     */
    public record Proposal(
            boolean runKit,
            List<ProposedFile> files,
            @Nullable String revision,
            List<String> workloads) {
        private static Proposal of(Preview seen) {
            return new Proposal(
                    seen.layout().isKit(),
                    seen.names().stream()
                            .map(name -> new ProposedFile(name, seen.layout().sourceOf(name)))
                            .toList(),
                    seen.revision(),
                    seen.workloads());
        }
    }

    public record ProposedFile(String name, Source source) {}

    /** Lists the files without reading them. What cannot be listed is left for {@link #run} to name. */
    public Proposal propose(Path path) {
        return Proposal.of(Preview.of(path, engagement.file()));
    }

    /** The same, before there is any engagement. */
    public static Proposal look(Path path) {
        return Proposal.of(Preview.of(path, null));
    }

    /**
     * @throws BadInput where the request itself is wrong or the engagement cannot be written
     * @throws CancellationException when cancelled, with nothing changed
     */
    public Result run(Request request, Progress progress) {
        List<Evidence> before = engagement.snapshot().evidence();
        try (Intake intake = new Intake(engagement.file(), request, progress)) {
            request.paths().forEach(intake::take);
            Result result = intake.commit();
            result.items().stream()
                    .map(Item::evidence)
                    .filter(item -> intake.tookKit() && configures(item))
                    .map(Evidence::revision)
                    .findFirst()
                    .filter(revision ->
                            before.stream().noneMatch(item -> item.revision().equals(revision) && configures(item)))
                    .ifPresent(new LearnIdentity(engagement)::run);
            return result;
        }
    }

    private static boolean configures(Evidence item) {
        return item.fromHost() && Configurations.isConfiguration(item.format());
    }

    /** Imports pasted bytes under a name. The request's paths are ignored. */
    public Result run(String name, byte[] bytes, Request request, Progress progress) {
        try (Intake intake = new Intake(engagement.file(), request, progress)) {
            intake.take(name, bytes);
            return intake.commit();
        }
    }
}
