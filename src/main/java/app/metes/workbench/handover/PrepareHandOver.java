package app.metes.workbench.handover;

import app.metes.evidence.StoredEvidence;
import app.metes.evidence.WatchedLookup;
import app.metes.formats.Formats;
import app.metes.judge.Judge;
import app.metes.model.Key;
import app.metes.model.Product;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.fact.Place;
import app.metes.model.record.Citation;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Reference;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what a report prints and embeds, with secrets masked. */
public record PrepareHandOver(Engagement engagement) {
    /** For what will be signed. The cache of a file that someone else has held proves nothing, so only the bytes are read. */
    public HandOver run(@Nullable Key revision, Progress progress) {
        return prepare(revision, false, progress);
    }

    /** For a preview, which may trust the cache. */
    public HandOver draft(@Nullable Key revision, Progress progress) {
        return prepare(revision, true, progress);
    }

    private HandOver prepare(@Nullable Key revision, boolean useCache, Progress progress) {
        List<String> head;
        Snapshot snapshot;
        do {
            head = engagement.file().head();
            snapshot = engagement.snapshot();
        } while (!head.equals(engagement.file().head()));
        Instant issued = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        EvidenceLookup lookup = new WatchedLookup(new StoredEvidence(engagement.file(), snapshot, useCache), progress);
        Assessment judged = Judge.assess(snapshot, revision, lookup, LocalDate.ofInstant(issued, ZoneOffset.UTC));
        Masking masking = Masking.of(snapshot, lookup);
        Assessment assessment = masking.maskAll(judged);
        return new HandOver(
                HandOver.FORMAT_VERSION,
                Product.NAME_AND_VERSION,
                Product.RULES_VERSION,
                Formats.READERS_VERSION,
                issued,
                engagement.file().id(),
                head,
                assessment,
                masking.maskAll(snapshot),
                excerpts(snapshot, assessment, masking, lookup),
                new ReadLetters(engagement).in(snapshot, engagement.file().id(), masking));
    }

    private static List<HandOver.Excerpt> excerpts(
            Snapshot records, Assessment assessment, Masking masking, EvidenceLookup lookup) {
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
        return Stream.concat(Records.partsOf(quoted, Reference.class).stream(), cited)
                .filter(reference -> reference.place().line() > 0)
                .map(reference -> new HandOver.Excerpt(
                        reference.sha256(),
                        reference.place().line(),
                        reference.place().endLine(),
                        ""))
                .distinct()
                .sorted(Comparator.comparing(HandOver.Excerpt::sha256)
                        .thenComparing(HandOver.Excerpt::line)
                        .thenComparing(HandOver.Excerpt::endLine))
                .flatMap(wanted -> Stream.ofNullable(readable.get(wanted.sha256()))
                        .map(item -> lookup.excerpt(item, new Place(wanted.line(), wanted.endLine(), null)))
                        .filter(text -> !text.isBlank())
                        .map(text -> new HandOver.Excerpt(
                                wanted.sha256(), wanted.line(), wanted.endLine(), masking.mask(text))))
                .toList();
    }
}
