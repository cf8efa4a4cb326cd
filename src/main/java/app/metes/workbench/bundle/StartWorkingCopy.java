package app.metes.workbench.bundle;

import app.metes.evidence.EvidenceBytes;
import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.seal.bag.Bag;
import app.metes.seal.pdf.PdfFiles;
import app.metes.workbench.Engagement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Makes a reviewer's own engagement file from a bundle. It shares the author's history, so the two can be merged. */
public final class StartWorkingCopy {
    /** Never overwrites. A redacted copy stands in for its original. What is withheld is set aside, until a merge brings it. */
    public Engagement run(OpenBundle.Opened bundle, Path target) {
        if (!bundle.check().problems().isEmpty()) {
            throw new BadInput("This bundle was altered, so no working copy is made from it. Ask for a fresh one.");
        }
        Engagement source = bundle.engagement();
        try (Engagement copy = new Engagement(BundleHistory.load(bundle.history(), target))) {
            source.snapshot().evidence().stream()
                    .filter(item -> item.purged() == null)
                    .map(Evidence::sha256)
                    .distinct()
                    .forEach(sha256 -> new EvidenceBytes(copy.file()).copyFrom(source.file(), sha256));
            copy.file()
                    .commit(
                            "Start a working copy",
                            bundle.complete() ? unmasking(copy.snapshot(), source.snapshot()) : List.of());
            String assessment = PdfFiles.assessmentDigest(bundle.pdf(), Bag.PDF).orElseThrow();
            copy.file().reports().file(assessment, bundle.handOver().head(), bundle.pdf());
            copy.file().saveCopy(target, bundle.redacted(), Progress.NONE);
        } catch (IOException e) {
            throw BadInput.of(target, e);
        }
        return Engagement.open(target);
    }

    /** Verdicts can depend on masked words. A merge carries these edits to the author, so they must come from originals. */
    private static List<Edit> unmasking(Snapshot masked, Snapshot restored) {
        return masked.entries().stream()
                .flatMap(
                        entry -> restored
                                .find(entry.section(), entry.label())
                                .<Edit>map(whole -> new Edit.Update(entry, whole))
                                .stream())
                .toList();
    }
}
