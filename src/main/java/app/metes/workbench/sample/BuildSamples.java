package app.metes.workbench.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Term;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.Source;
import app.metes.seal.key.KeyAlgorithm;
import app.metes.seal.key.SigningKey;
import app.metes.store.AtomicFiles;
import app.metes.store.EngagementFile;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.ApplyPlan;
import app.metes.workbench.evidence.ImportEvidence;
import app.metes.workbench.handover.PrepareHandOver;
import app.metes.workbench.handover.WriteReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Builds the sample engagements by the same actions that a user would take. */
public final class BuildSamples {
    public static final String CERTIFICATE = "sample-assessor.pem";

    private static final String ASSESSOR = "Lead assessor (fictional)";

    public record Built(SampleEngagement sample, Path engagement, Path pdf, Conclusion conclusion) {}

    /** Every sample, each with a PDF signed by a key that is then thrown away. Its certificate stays, as {@link #CERTIFICATE}. */
    public List<Built> run(Path folder, Progress progress) {
        AtomicFiles.createFolder(folder);
        Stream<String> names = Arrays.stream(SampleEngagement.values())
                .flatMap(sample -> Stream.of(sample.id() + ".metes", sample.id() + ".pdf"));
        Stream.concat(names, Stream.of(CERTIFICATE))
                .map(folder::resolve)
                .filter(Files::exists)
                .findFirst()
                .ifPresent(taken -> {
                    throw new BadInput(taken + " already exists, and was left as it is. Name another folder.");
                });
        SigningKey key = SigningKey.generate(ASSESSOR, KeyAlgorithm.ECDSA);
        AtomicFiles.create(folder.resolve(CERTIFICATE), key.certificatePem().getBytes(UTF_8));
        List<Built> built = new ArrayList<>();
        for (SampleEngagement sample : SampleEngagement.values()) {
            Progress step = (ignored, fraction) -> progress.report("Building " + sample.id(), -1);
            try (Engagement engagement = create(sample, folder.resolve(sample.id() + ".metes"), step)) {
                HandOver handOver = new PrepareHandOver(engagement).run(null, step);
                Path pdf = folder.resolve(sample.id() + ".pdf");
                AtomicFiles.create(pdf, new WriteReport(engagement).signAndFile(handOver, key, step));
                built.add(new Built(
                        sample, engagement.path(), pdf, handOver.assessment().conclusion()));
            }
        }
        return List.copyOf(built);
    }

    /** One sample, with no PDF, in a new file. */
    public void build(SampleEngagement sample, Path file, Progress progress) {
        create(sample, file, progress).close();
    }

    private static Engagement create(SampleEngagement sample, Path file, Progress progress) {
        Engagement engagement = new Engagement(EngagementFile.create(file, ASSESSOR));
        try {
            byte[] plan = sample.read("plan.yaml");
            new ApplyPlan(engagement).run(plan, "plan.yaml", "plan.yaml");
            new String(sample.read("evidence.txt"), UTF_8)
                    .lines()
                    .forEach(line -> importFile(engagement, sample, line.split(" ", -1), progress));
            // Provenance can be stated only of evidence that is there.
            new ApplyPlan(engagement).run(plan, "plan.yaml", "the evidence's provenance");
            return engagement;
        } catch (RuntimeException e) {
            engagement.close();
            throw e;
        }
    }

    /** @param words a path of revision, source and name, and then the other revisions that have the same file */
    private static void importFile(Engagement engagement, SampleEngagement sample, String[] words, Progress progress) {
        String[] parts = words[0].split("/", 3);
        Source source = Term.parse(Source.class, parts[1]).orElseThrow();
        Stream.concat(Stream.of(parts[0]), Arrays.stream(words).skip(1))
                .map(revision -> ImportEvidence.Request.of(List.of(), Key.of(revision), source))
                .flatMap(request -> new ImportEvidence(engagement)
                        .run(parts[2], sample.read(words[0]), request, progress).refused().stream())
                .forEach(refusal -> {
                    throw new IllegalStateException(refusal.message());
                });
    }
}
