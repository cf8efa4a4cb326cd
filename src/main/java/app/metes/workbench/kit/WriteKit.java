package app.metes.workbench.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.evidence.StoredEvidence;
import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Workloads;
import app.metes.kit.Collecting;
import app.metes.kit.Deployment;
import app.metes.kit.RunKit;
import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.Remedy;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.store.AtomicFiles;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.handover.ReadLetters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a run kit into a new or empty folder. */
public record WriteKit(Engagement engagement) {
    /** The kit that only reads, before there is any engagement. */
    public static RunKit collectOnly(OutputFiles.Target target, Progress progress) {
        return write(RunKit.collectOnly(null, Collecting.UNKNOWN), target, progress);
    }

    /** @param revision null for the last */
    public RunKit collectOnly(OutputFiles.Target target, @Nullable Key revision, Progress progress) {
        if (revision == null && engagement.snapshot().revisions().isEmpty()) {
            return collectOnly(target, progress);
        }
        Revision chosen = chosen(revision);
        return write(RunKit.collectOnly(chosen.key(), collecting(chosen, described(chosen), true)), target, progress);
    }

    /**
     * The kit for the approved cases.
     *
     * @param revision null for the last
     */
    public RunKit run(OutputFiles.Target target, @Nullable Key revision, Progress progress) {
        Revision chosen = chosen(revision);
        Snapshot records = maskedButForFixtures(progress);
        AssessedRevision described = described(chosen);
        RunKit kit = RunKit.of(
                withWholeNames(records, described.workloads()),
                records.find(Revision.class, chosen.key()).orElseThrow(),
                collecting(chosen, described, false),
                new ReadLetters(engagement).run());
        return write(kit, target, progress);
    }

    /** What a kit for this revision would enter. */
    public List<Deployment> deployments(Revision revision) {
        return collecting(revision, described(revision), false).deployments();
    }

    private Revision chosen(@Nullable Key revision) {
        Snapshot records = engagement.snapshot();
        return (revision == null ? records.lastRevision() : records.find(Revision.class, revision))
                .orElseThrow(() -> new BadInput(engagement.path() + " has no revision"
                        + (revision == null
                                ? ", and so no approved test. Apply a plan first, or write the collect-only kit."
                                : " " + revision + ".")));
    }

    /** A retest has no configuration until its kit comes back, so the last revision that has any says what to enter. */
    private AssessedRevision described(Revision revision) {
        Snapshot records = engagement.snapshot();
        return Stream.iterate(
                        Optional.of(revision),
                        Optional::isPresent,
                        later -> later.flatMap(one -> records.find(Revision.class, one.follows())))
                .limit(records.revisions().size())
                .map(one -> assessed(one.orElseThrow()))
                .filter(one -> !one.workloads().described().isEmpty())
                .findFirst()
                .orElseGet(() -> assessed(revision));
    }

    private AssessedRevision assessed(Revision revision) {
        Snapshot records = engagement.snapshot();
        return AssessedRevision.of(records, revision, new StoredEvidence(engagement.file(), records, true));
    }

    private Collecting collecting(Revision chosen, AssessedRevision described, boolean onlyReads) {
        Workloads workloads = described.workloads();
        boolean own = described.key().equals(chosen.key());
        return new Collecting(
                Deployment.of(workloads.assessed(), workloads.traits()),
                (own ? described : assessed(chosen)).items(),
                !own || (onlyReads && workloads.described().isEmpty()));
    }

    private static RunKit write(RunKit kit, OutputFiles.Target target, Progress progress) {
        Path folder = target.path();
        requireRoom(target);
        RunKit.RESULT_FOLDERS.forEach(name -> AtomicFiles.createFolder(folder.resolve(name)));
        for (RunKit.KitFile file : kit.files()) {
            Path path = folder.resolve(file.name());
            AtomicFiles.write(path, file.text().getBytes(UTF_8));
            if (file.name().endsWith(".sh") && !path.toFile().setExecutable(true)) {
                progress.report("This drive keeps no file modes, so run " + file.name() + " with sh", -1);
            }
        }
        return kit;
    }

    /** A probe that tried a masked address would be refused for the wrong reason, so a fixture goes in as it was typed. */
    private Snapshot maskedButForFixtures(Progress progress) {
        Snapshot typed = engagement.snapshot();
        Masking masking = new MaskSecrets(engagement).masking(typed, MaskSecrets.Purpose.EXPORT, progress);
        return Snapshot.of(typed.entries().stream()
                .map(entry -> entry instanceof Fixture fixture
                        ? Records.with(
                                fixture, Fixture::title, fixture.title() == null ? null : masking.mask(fixture.title()))
                        : masking.maskAll(entry))
                .toList());
    }

    /** A case may name a workload in short, and the scripts compare whole names. */
    private static Snapshot withWholeNames(Snapshot records, Workloads workloads) {
        return Snapshot.of(records.entries().stream()
                .map(entry -> entry instanceof Case tested
                        ? Records.with(
                                tested,
                                Case::workloads,
                                tested.workloads().stream()
                                        .map(name -> workloads.called(name).orElse(name))
                                        .toList())
                        : entry)
                .toList());
    }

    /** An earlier kit's folder holds results, and the state from which it cleans up. */
    static void requireRoom(OutputFiles.Target target) {
        Path folder = target.path();
        Path parent = folder.toAbsolutePath().getParent();
        if (parent != null && !Files.isDirectory(parent)) {
            throw new BadInput(folder + ": the folder " + parent + " does not exist. Create it first.");
        }
        if (!Files.exists(folder)) {
            return;
        }
        try (Stream<Path> held = Files.list(folder)) {
            if (!target.force() && held.findAny().isPresent()) {
                throw new BadInput(folder + " is not empty, and was left as it is.", Remedy.REPLACE_ANYWAY);
            }
        } catch (NotDirectoryException e) {
            throw new BadInput(folder + " is a file. Name a new folder.", e);
        } catch (IOException e) {
            throw BadInput.of(folder, e);
        }
    }
}
