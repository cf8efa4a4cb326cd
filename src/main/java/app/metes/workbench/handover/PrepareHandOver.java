package app.metes.workbench.handover;

import app.metes.evidence.StoredEvidence;
import app.metes.evidence.StoredFile;
import app.metes.evidence.WatchedLookup;
import app.metes.formats.Formats;
import app.metes.judge.Judge;
import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Product;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.Remedy;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.fact.Place;
import app.metes.model.record.Citation;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Reference;
import app.metes.model.record.Snapshot;
import app.metes.model.record.WorkingCopy;
import app.metes.seal.key.Trust;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.assess.ReadSheets;
import app.metes.workbench.review.Replies;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what a report prints and embeds, with secrets masked. */
public record PrepareHandOver(Engagement engagement) {
    private static final int EXCERPT_WIDTH = 600;
    private static final Comparator<Place> BY_LINES =
            Comparator.comparing(Place::line).thenComparing(Place::endLine);

    /** With what was learnt on the way, so that nobody need read the evidence again. The records are not masked. */
    public record Prepared(HandOver handOver, Snapshot records, EvidenceLookup lookup, Masking masking) {}

    /** For what will be signed. The cache of a file that someone else has held proves nothing, so only the bytes are read. */
    public HandOver run(@Nullable Key revision, Progress progress) {
        return prepare(revision, MaskSecrets.Purpose.SIGNING, progress).handOver();
    }

    /** For a preview, which may trust the cache. */
    public HandOver draft(@Nullable Key revision, Progress progress) {
        return prepare(revision, MaskSecrets.Purpose.EXPORT, progress).handOver();
    }

    public Prepared prepare(@Nullable Key revision, MaskSecrets.Purpose purpose, Progress progress) {
        List<String> head;
        Snapshot snapshot;
        do {
            head = engagement.file().head();
            snapshot = engagement.snapshot();
        } while (!head.equals(engagement.file().head()));
        Replies replies = Replies.in(snapshot, engagement.file().id(), Trust.NOBODY);
        if (purpose == MaskSecrets.Purpose.SIGNING) {
            WorkingCopy.refuseIn(snapshot, "be signed as the assessor's");
            if (!replies.problems().isEmpty()) {
                throw new BadInput(replies.problems().getFirst() + " Nothing was signed.", Remedy.VERIFY_ENGAGEMENT);
            }
        }
        Instant issued = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        EvidenceLookup lookup =
                new WatchedLookup(new StoredEvidence(engagement.file(), snapshot, purpose.useCache()), progress);
        Assessment judged = Judge.assess(snapshot, revision, lookup, LocalDate.ofInstant(issued, ZoneOffset.UTC));
        Masking masking = new MaskSecrets(engagement).masking(snapshot, lookup, purpose, progress);
        Assessment assessment = new ReadSheets(engagement)
                .weigh(judged, snapshot, engagement.file().id(), masking);
        Snapshot records = masking.maskAll(snapshot);
        HandOver handOver = new HandOver(
                HandOver.FORMAT_VERSION,
                Product.NAME_AND_VERSION,
                Product.RULES_VERSION,
                Formats.READERS_VERSION,
                issued,
                new ReadIssues(engagement).next(),
                engagement.file().id(),
                head,
                assessment,
                records,
                excerpts(snapshot, assessment, masking, progress),
                new ReadLetters(engagement).in(snapshot, engagement.file().id(), masking),
                new ReadReviews(engagement).decided(replies.shares(records, assessment), masking));
        return new Prepared(handOver, snapshot, lookup, masking);
    }

    private List<HandOver.Excerpt> excerpts(
            Snapshot records, Assessment assessment, Masking masking, Progress progress) {
        // A scanner's thousands of unreviewed results are listed, not quoted.
        Assessment quoted = Records.with(
                assessment,
                Assessment::leads,
                assessment.leads().stream()
                        .filter(lead -> lead.review() != null || lead.origin() != LeadVerdict.Origin.OTHER_TOOL)
                        .toList());
        Stream<Reference> cited = Records.partsOf(records.entries(), Citation.class).stream()
                .flatMap(citation -> records.cited(citation, assessment.revision()).stream());
        Map<String, Evidence> readable = records.evidence().stream()
                .filter(item -> item.purged() == null)
                .collect(Collectors.toMap(Evidence::sha256, item -> item, (first, second) -> first));
        Map<String, Set<Place>> wanted = new TreeMap<>();
        Stream.concat(Records.partsOf(quoted, Reference.class).stream(), cited)
                .filter(reference -> reference.place().line() > 0 && readable.containsKey(reference.sha256()))
                .forEach(reference -> wanted.computeIfAbsent(reference.sha256(), _ -> new TreeSet<>(BY_LINES))
                        .add(reference.place()));
        List<HandOver.Excerpt> excerpts = new ArrayList<>();
        wanted.forEach((sha256, places) -> {
            StoredFile file = new StoredFile(engagement.file(), Objects.requireNonNull(readable.get(sha256)), masking);
            for (Place place : places) {
                progress.report("Reading the evidence", -1);
                excerpts.add(new HandOver.Excerpt(
                        sha256, place.line(), place.endLine(), file.excerpt(place, EXCERPT_WIDTH)));
            }
        });
        return excerpts.stream().filter(excerpt -> !excerpt.text().isBlank()).toList();
    }
}
