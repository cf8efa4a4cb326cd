package app.metes.workbench.edit;

import app.metes.evidence.StoredEvidence;
import app.metes.judge.Judge;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.record.Authority;
import app.metes.model.record.Edit;
import app.metes.model.record.Review;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.plan.PlanReader;
import app.metes.text.Limits;
import app.metes.text.SmallFiles;
import app.metes.workbench.Engagement;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds and updates records from a YAML or JSON plan, all or nothing. */
public record ApplyPlan(Engagement engagement) {
    /** @param notices what was passed over, such as provenance for evidence that is not imported yet */
    public record Result(long added, long updated, List<String> notices) {}

    public Result run(Path plan) {
        return run(
                SmallFiles.read(plan, Limits.DOCUMENT_BYTES, "a plan"),
                plan.toString(),
                String.valueOf(plan.getFileName()));
    }

    public Result run(byte[] plan, String shownAs, String name) {
        PlanReader.Result read = PlanReader.read(plan, shownAs, engagement.snapshot());
        Snapshot after = new EditRecords(engagement)
                .run(
                        "Apply " + name,
                        Stream.concat(read.edits().stream(), advisoriesSeen(read.edits()))
                                .toList());
        long added = read.edits().stream().filter(Edit.Add.class::isInstance).count();
        return new Result(
                added,
                read.edits().size() - added,
                Stream.concat(read.notices().stream(), unexplained(after)).toList());
    }

    /** A review of a version's advisories covers those that are known when it is written, and none that come later. */
    private Stream<Edit> advisoriesSeen(List<Edit> edits) {
        Snapshot records = engagement.snapshot().after(edits);
        Map<Key, Review> uncounted = records.all(Review.class).stream()
                .filter(review -> review.events() == null && VersionVerdict.isAdvisoriesKey(review.key()))
                .collect(Collectors.toMap(Review::key, review -> review));
        Map<Key, Long> counts = new TreeMap<>();
        for (Revision revision : uncounted.isEmpty() ? List.<Revision>of() : records.revisions()) {
            List<LeadVerdict> leads = Judge.assess(
                            records,
                            revision.key(),
                            new StoredEvidence(engagement.file(), records, true),
                            LocalDate.now(ZoneOffset.UTC))
                    .leads();
            counts.putAll(leads.stream()
                    .map(LeadVerdict::group)
                    .filter(Objects::nonNull)
                    .collect(Collectors.groupingBy(group -> group, Collectors.counting())));
        }
        return uncounted.values().stream()
                .filter(review -> counts.containsKey(review.key()))
                .map(review -> Edit.set(review, Review::events, counts.get(review.key())));
    }

    private static Stream<String> unexplained(Snapshot records) {
        Stream<String> ofClaim = records.frame().amendments().stream()
                .filter(amendment -> !English.filled(amendment.reason()))
                .map(amendment -> "The claim was narrowed after evidence was imported (" + amendment.removes()
                        + "). Give the reason under the engagement's \"amendments\".");
        return Stream.concat(
                ofClaim,
                records.all(Authority.class).stream()
                        .flatMap(authority -> authority.amendments().stream()
                                .filter(amendment -> !English.filled(amendment.reason()))
                                .map(amendment -> "Authority " + authority.key() + " was narrowed after testing began ("
                                        + amendment.removes() + "). Give the reason under its \"amendments\".")));
    }
}
