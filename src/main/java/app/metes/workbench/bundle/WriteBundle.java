package app.metes.workbench.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.plan.Json;
import app.metes.seal.bag.Bag;
import app.metes.seal.bag.BagWriter;
import app.metes.seal.bag.BundleContents;
import app.metes.seal.bag.BundleContents.Handling;
import app.metes.seal.bag.BundleContents.Restoration;
import app.metes.seal.bag.BundleReadme;
import app.metes.seal.bag.Encryption;
import app.metes.seal.bag.Restorations;
import app.metes.seal.bag.Verdicts;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.SigningKey;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.secret.Masking;
import app.metes.store.AtomicFiles;
import app.metes.store.EngagementFile;
import app.metes.store.FiledReport;
import app.metes.store.FiledReports;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.Passphrases;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.handover.PrepareHandOver;
import app.metes.workbench.handover.ReadIssues;
import app.metes.workbench.handover.ReadReviews;
import app.metes.workbench.handover.WriteReport;
import app.metes.workbench.review.Replies;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the signed bundle: the PDF, the records and the evidence. */
public record WriteBundle(Engagement engagement) {
    /**
     * @param revision null for the last
     * @param include items to be carried byte for byte. Any other text is redacted, and any other file goes in only if it is needed.
     * @param replace items to be replaced by the user's own redacted copy
     * @param encryptTo a passphrase for the whole bundle, or null
     */
    public record Request(
            OutputFiles.Target out,
            KeySource key,
            @Nullable Key revision,
            List<Evidence> withhold,
            List<Evidence> include,
            Map<Evidence, Path> replace,
            char @Nullable [] encryptTo) {}

    /** @param notes which PDF it holds, what it leaves out, and which verdicts then cannot be recomputed */
    public record Written(Path path, List<String> notes) {}

    /** Reads the evidence with no cache, since one that left a secret out would leave it in the redacted copy. */
    public PrepareHandOver.Prepared prepare(@Nullable Key revision, Progress progress) {
        return new PrepareHandOver(engagement).prepare(revision, MaskSecrets.Purpose.SIGNING, progress);
    }

    public Written run(Request request, Progress progress) {
        return run(request, () -> prepare(request.revision(), progress), progress);
    }

    /** @param prepared gives what {@link #prepare} did, for a caller that needed it first */
    public Written run(Request request, Supplier<PrepareHandOver.Prepared> prepared, Progress progress) {
        char[] encryptTo = request.encryptTo();
        OutputFiles.requireApart(request.out().path(), request.key().path(), "the signing key");
        OutputFiles.require(request.out(), OutputFiles.Type.BUNDLE, engagement);
        if (encryptTo != null) {
            Passphrases.requireLongEnough(encryptTo, "bundle");
        }
        try (SigningKey key = request.key().unlock()) {
            return write(request, prepared.get(), key, progress);
        }
    }

    private Written write(Request request, PrepareHandOver.Prepared today, SigningKey key, Progress progress) {
        char[] encryptTo = request.encryptTo();
        List<String> notes = new ArrayList<>();
        byte[] pdf = signedPdf(today, key, notes, progress);
        Snapshot records = today.records();
        Masking masking = today.masking();
        BundledEvidence evidence = new BundledEvidence(engagement, request, masking, progress);

        if (!request.include().containsAll(records.evidence())) {
            Replies.in(records, engagement.file().id(), Trust.NOBODY)
                    .reviewerAlteredBy(masking::mask)
                    .ifPresent(reviewer -> {
                        throw new BadInput(
                                "The signed reply of " + reviewer
                                        + " holds what is now known to be a secret, and signed words cannot be redacted. This bundle can only be written with its secrets included.");
                    });
        }

        HandOver signed = handOverOf(pdf);
        List<Restoration> restorations = Restorations.of(
                records, signed.records(), Restorations.secretsIn(MaskSecrets.holders(records), today.lookup()));

        AtomicFiles.write(request.out().path(), file -> {
            var contents = new BundleContents(
                    evidence.items(), notRecomputable(signed, records, evidence, restorations, progress), restorations);
            notes.addAll(contents.notices());
            contents.notRecomputable().forEach(verdict -> notes.add("Cannot be recomputed: " + verdict + "."));
            BagWriter.Member zip = out -> {
                BagWriter bag = new BagWriter(out, Instant.now());
                bag.add(Bag.PDF, pdf);
                bag.add(Bag.RECORDS, member -> {
                    Json.pretty(signed.records(), member);
                    member.write('\n');
                });
                bag.add(Bag.HISTORY, BundleHistory.of(engagement, signed, masking));
                bag.add(Bag.CONTENTS, (Json.pretty(contents) + "\n").getBytes(UTF_8));
                if (PdfVerifier.verify(pdf, Trust.NOBODY).isAssessor(key.signer())) {
                    bag.addTag(
                            Bag.READER,
                            new BundledReader(engagement, request, contents, masking)
                                    .write(signed, today.handOver())
                                    .bytes());
                } else {
                    notes.add(
                            "It has no " + Bag.READER
                                    + ", because another key signed the PDF. For one, write the bundle with that key, or sign a new report with this one.");
                }
                evidence.addTo(bag, progress);
                bag.sign(key, BundleReadme.of(contents));
            };
            if (encryptTo == null) {
                zip.writeTo(file);
            } else {
                Encryption.write(file, encryptTo, zip);
            }
            if (!engagement.file().head().equals(today.handOver().head())) {
                throw new BadInput(
                        "The engagement was edited while its bundle was being written. Write the bundle again.");
            }
        });
        if (request.withhold().stream()
                .anyMatch(item -> signed.excerpts().stream()
                        .anyMatch(excerpt -> excerpt.sha256().equals(item.sha256())))) {
            notes.add("The PDF still quotes lines of the withheld evidence, with known secrets masked.");
        }
        return new Written(request.out().path(), List.copyOf(notes));
    }

    /** Of the last issue that still says what would be signed today, the copy with the most signatures; else a new issue. */
    private byte[] signedPdf(PrepareHandOver.Prepared prepared, SigningKey key, List<String> notes, Progress progress) {
        HandOver today = prepared.handOver();
        FiledReports reports = engagement.file().reports();
        byte[] best = null;
        List<SignatureCheck> signatures = List.of();
        for (ReadIssues.Issued issue : new ReadIssues(engagement).run().reversed()) {
            for (FiledReport report : issue.copies().reversed()) {
                byte[] pdf = engagement.file().isAsReportedAt(report.head())
                        ? reports.read(report.sha256()).orElse(null)
                        : null;
                PdfCheck check = pdf == null ? null : PdfVerifier.verify(pdf, Trust.NOBODY);
                if (pdf != null
                        && check != null
                        && check.state().intact()
                        && check.signatures().size() > signatures.size()
                        && sameAs(today, handOverOf(pdf), check)) {
                    Optional<SignatureCheck> telling = check.signatures().stream()
                            .filter(signature -> signature.reason() != null
                                    && !prepared.masking()
                                            .mask(signature.reason())
                                            .equals(signature.reason()))
                            .findFirst();
                    if (telling.isPresent()) {
                        notes.add("The copy that the " + telling.get().field()
                                + " signed is left out, because their reason holds a secret.");
                    } else {
                        best = pdf;
                        signatures = check.signatures();
                    }
                }
            }
            if (best != null) {
                break;
            }
        }
        if (best != null) {
            notes.add("It holds the filed PDF, signed by the "
                    + signatures.stream().map(SignatureCheck::field).collect(Collectors.joining(" and the ")) + ".");
            return best;
        }
        if (!reports.list().isEmpty()) {
            notes.add(
                    "No filed PDF matches today's records, rules and reviews. The bundle holds a newly signed PDF, which the owner has not signed.");
        }
        return new WriteReport(engagement).signAndFile(today, key, progress);
    }

    private static boolean sameAs(HandOver today, HandOver filed, PdfCheck check) {
        // A tool's approval falls due with the days, which says nothing against a PDF signed earlier.
        return filed.assessment().revision().equals(today.assessment().revision())
                && filed.records().equals(today.records())
                && ReadReviews.showsEveryDissent(today, filed, check)
                && filed.rulesVersion() == today.rulesVersion()
                && new Verdicts(filed)
                        .differencesFrom(new Verdicts(today)).stream()
                                .allMatch(difference -> difference.verdict().startsWith("tool "));
    }

    private static HandOver handOverOf(byte[] pdf) {
        return PdfFiles.handOverIn(pdf, "The filed PDF").orElseThrow();
    }

    /** Found by doing what a reader of the bundle will do. */
    private List<String> notRecomputable(
            HandOver signed,
            Snapshot records,
            BundledEvidence evidence,
            List<Restoration> restorations,
            Progress progress)
            throws IOException {
        Set<String> withheld = evidence.items().stream()
                .filter(item -> item.handling() == Handling.WITHHELD)
                .map(BundleContents.Item::sha256)
                .collect(Collectors.toSet());
        if (withheld.isEmpty()
                && records.equals(signed.records())
                && evidence.items().stream().noneMatch(item -> item.handling() == Handling.REDACTED)) {
            return List.of();
        }
        try (Engagement holder = new Engagement(EngagementFile.inMemory(engagement.path(), engagement.author()))) {
            evidence.lendTo(holder, progress);
            Verdicts verdicts = new Verdicts(signed);
            Set<String> names = new LinkedHashSet<>(verdicts.restingOn(withheld));
            verdicts.differencesFrom(Recomputation.of(signed, restorations, holder, progress)
                            .verdicts())
                    .forEach(difference -> names.add(difference.verdict()));
            ExcerptComparison.misquoted(signed, signed.records().evidence(), holder)
                    .forEach(difference -> names.add(difference.verdict()));
            return List.copyOf(names);
        }
    }
}
