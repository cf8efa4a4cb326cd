package app.metes.workbench.evidence;

import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Term;
import app.metes.model.fact.Warning;
import app.metes.model.record.Evidence;
import app.metes.model.record.Source;
import app.metes.workbench.Engagement;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Imports files, folders and archives. The good files commit together as one change, and the others are named. */
public record ImportEvidence(Engagement engagement) {
    /**
     * @param revision null for the last, or for a new {@code r1} where there is none
     * @param source null for the workload, or for each file's own folder in a returned run kit
     * @param format null to detect it
     * @param clockOffset seconds to add to the evidence's times
     */
    public record Request(
            List<Path> paths,
            @Nullable Key revision,
            @Nullable Source source,
            @Nullable String format,
            double clockOffset,
            @Nullable String zone,
            @Nullable LocalDate date,
            @Nullable Key mapping) {
        public static Request of(List<Path> paths, @Nullable Key revision, @Nullable Source source) {
            return new Request(paths, revision, source, null, 0, null, null, null);
        }
    }

    /** What became of a good file. */
    public enum Fate implements Term {
        IMPORTED,
        /** It was there already, and took the format, offset, zone, date or mapping now given. */
        CORRECTED,
        UNCHANGED
    }

    public record Item(Evidence evidence, Fate status, long skipped, List<Warning> warnings) {}

    /** @param message names the file, the cause and what to do */
    public record Refusal(String name, String message) {}

    /** @param notices such as that a run kit was recognised, or a link passed over */
    public record Result(List<Item> items, List<Refusal> refused, List<String> notices) {
        public boolean changed() {
            return items.stream().anyMatch(item -> item.status() != Fate.UNCHANGED);
        }
    }

    /** The source that each file would get from a request that names none. */
    public record Proposal(boolean runKit, List<ProposedFile> files) {}

    public record ProposedFile(String name, Source source) {}

    /** Lists the files without reading them. What cannot be listed is left for {@link #run} to name. */
    public Proposal propose(List<Path> paths) {
        boolean runKit = false;
        List<ProposedFile> files = new ArrayList<>();
        for (Path path : paths) {
            List<String> names = Intake.namesUnder(engagement, path);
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
        try (Intake intake = new Intake(engagement, request, progress)) {
            request.paths().forEach(intake::take);
            return intake.commit();
        }
    }

    /** Imports pasted bytes under a name. The request's paths are ignored. */
    public Result run(String name, byte[] bytes, Request request, Progress progress) {
        try (Intake intake = new Intake(engagement, request, progress)) {
            intake.take(name, bytes);
            return intake.commit();
        }
    }
}
