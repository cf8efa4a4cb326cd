package app.metes.workbench.upkeep;

import app.metes.evidence.StoredEvidence;
import app.metes.judge.Freezing;
import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.Remedy;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Purge;
import app.metes.model.record.Snapshot;
import app.metes.seal.key.Trust;
import app.metes.secret.Masking;
import app.metes.store.AtomicFiles;
import app.metes.store.FiledReport;
import app.metes.store.Removal;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.handover.ReadFiledPdfs;
import app.metes.workbench.review.Replies;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Removes the bytes of evidence for good, from the file, its caches, its filed PDFs and its backups. The digest, the reason
 * and the verdicts that rested on it stay. It cannot be undone.
 */
public record PurgeEvidence(Engagement engagement) {
    /** What a purge leaves, which whoever asks for one must be told. */
    static final List<String> KEPT = List.of(
            "Each file's name and digest stay, and so do the verdicts. The hosts and paths in its logs do not.",
            "The verdicts on configuration keep the names of workloads, mounts and addresses. Your own records stay as you wrote them.",
            "A secret that could still turn up stays masked. The file keeps a fingerprint of it, and not its value.");

    private static final int SHORTEST_DIGEST = 8;

    /**
     * @param items those chosen, with every other item that has the same bytes
     * @param reports the filed PDFs that go too, since they could quote the evidence
     * @param kept what stays of the evidence, as sentences
     */
    public record Preview(List<Evidence> items, List<FiledReport> reports, List<String> kept) {}

    public static void checkReason(String reason) {
        if (reason.isBlank()) {
            throw new BadInput("Give a reason for the purge. It stays in the record, in place of the evidence.");
        }
    }

    /**
     * Every item whose bytes are held. One that was removed from the records is held too, for undo.
     *
     * @param early whether all may go although the retention date has not come
     */
    public List<Evidence> everything(boolean early) {
        Optional<LocalDate> until = retainedUntil(LocalDate.now(ZoneId.systemDefault()));
        if (until.isPresent() && !early) {
            throw new BadInput("The evidence is to be retained until " + until.get() + ".", Remedy.PURGE_EARLY);
        }
        return removal().purgeable();
    }

    /** The retention date, while it is still to come. */
    public Optional<LocalDate> retainedUntil(LocalDate today) {
        return Optional.ofNullable(engagement.snapshot().frame().retainUntil()).filter(today::isBefore);
    }

    /** Whether the retention date has come while evidence is still held. */
    public boolean due(LocalDate today) {
        LocalDate until = engagement.snapshot().frame().retainUntil();
        return until != null && !today.isBefore(until) && !removal().purgeable().isEmpty();
    }

    /** The item with this name, id, or start of a digest. */
    public Evidence find(String name) {
        return engagement
                .snapshot()
                .evidenceCalled(
                        name,
                        Stream.concat(removal().purgeable().stream(), removal().purged().stream())
                                .filter(item ->
                                        !engagement.snapshot().evidence().contains(item))
                                .toList());
    }

    /** What {@link #run} would do. Nothing is changed. */
    public Preview preview(List<Evidence> chosen) {
        List<Evidence> items = withSameBytes(chosen);
        return new Preview(items, removal().reportsQuoting(digestsOf(items)), KEPT);
    }

    public void run(List<Evidence> chosen, String reason, Progress progress) {
        checkReason(reason);
        Set<String> digests = digestsOf(withSameBytes(chosen));
        if (digests.isEmpty()) {
            return;
        }
        Snapshot records = engagement.snapshot();
        // These verdicts outlive the bytes, so they must not rest on a cache that nobody signed.
        EvidenceLookup lookup = new StoredEvidence(engagement.file(), records, false);
        Masking masking = new MaskSecrets(engagement).masking(records, lookup, MaskSecrets.Purpose.SIGNING, progress);
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        String why = masking.mask(reason.strip());
        Freezing freezing = new Freezing(records, lookup, LocalDate.ofInstant(now, ZoneOffset.UTC));
        List<Edit> edits = new ArrayList<>();
        for (Evidence item : records.evidence()) {
            if (digests.contains(item.sha256())) {
                progress.report("Freezing the verdicts", (double) edits.size() / digests.size());
                Purge purge = freezing.purge(item, engagement.author(), now, why);
                edits.add(Edit.set(item, Evidence::purged, masking.maskAll(purge)));
            }
        }
        edits.addAll(MaskValue.keeping(secretsToKeepMasked(digests, lookup, masking, progress), masking, records));
        progress.report("Removing the bytes", -1);
        removal().purge(digests, edits, why);
    }

    /** Copies filed PDFs out, as one may want to before they go. */
    public List<Path> saveReports(List<FiledReport> reports, Path folder) {
        AtomicFiles.createFolder(folder);
        List<Path> saved = new ArrayList<>();
        for (FiledReport report : reports) {
            Path target = folder.resolve("assessment-" + LocalDate.ofInstant(report.filedAt(), ZoneOffset.UTC) + "-"
                    + report.sha256().substring(0, SHORTEST_DIGEST) + ".pdf");
            engagement.file().reports().read(report.sha256()).ifPresent(pdf -> {
                AtomicFiles.write(target, pdf);
                saved.add(target);
            });
        }
        return saved;
    }

    /** Once all the evidence has gone, only those that a record quotes, now or in its history, or that someone signed. */
    private List<String> secretsToKeepMasked(
            Set<String> digests, EvidenceLookup lookup, Masking masking, Progress progress) {
        List<Evidence> held = removal().purgeable();
        boolean retentionEnds = held.size() > 1 && digests.containsAll(digestsOf(held));
        List<Evidence> leaving = held.stream()
                .filter(item -> digests.contains(item.sha256())
                        && engagement.file().evidence().has(item.sha256()))
                .toList();
        List<String> signed = retentionEnds ? signedWords() : List.of();
        return leaving.stream()
                .flatMap(item -> new MaskSecrets(engagement)
                        .secretsOf(item, engagement.snapshot(), lookup, MaskSecrets.Purpose.SIGNING, progress).stream())
                .map(String::strip)
                .distinct()
                .filter(masking::knows)
                .filter(value -> !retentionEnds
                        || signed.stream().anyMatch(words -> words.contains(value))
                        || removal().previewBlank(value).values() > 0)
                .toList();
    }

    /** No blank reaches these, and later reports print them. */
    private List<String> signedWords() {
        return Stream.concat(
                        Replies.in(engagement.snapshot(), engagement.id(), Trust.NOBODY)
                                .words(),
                        new ReadFiledPdfs(engagement)
                                .run(Trust.NOBODY).stream()
                                        .flatMap(filed -> filed.check().signatures().stream())
                                        .flatMap(signature -> Stream.ofNullable(signature.reason())))
                .toList();
    }

    private List<Evidence> withSameBytes(List<Evidence> chosen) {
        Set<String> digests = digestsOf(chosen);
        return removal().purgeable().stream()
                .filter(item -> digests.contains(item.sha256()))
                .toList();
    }

    private Removal removal() {
        return new Removal(engagement.file());
    }

    private static Set<String> digestsOf(List<Evidence> items) {
        return items.stream().map(Evidence::sha256).collect(Collectors.toSet());
    }
}
