package app.metes.workbench.kit;

import app.metes.kit.Proposal;
import app.metes.kit.Proposals;
import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Clearance;
import app.metes.model.record.Edit;
import app.metes.model.record.Frame;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.edit.ApproveCases;
import app.metes.workbench.edit.EditRecords;
import app.metes.workbench.handover.WriteLetter;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds the proposed tests and approves them as one change, and drafts the letter that the owner signs for them. */
public record PlanTests(Engagement engagement) {
    /** Long enough for the fix and its retest. */
    private static final int USUAL_DAYS = 30;

    private static final String USUAL_STOP =
            "Stop at once if a test disturbs other work or shows real data, or when the owner asks.";

    /**
     * @param revision as it is to stand, which may now state its environment
     * @param waiting tests that the engagement has already, and that are approved too
     * @param terms a new authority or an existing one, which gains the tests, their interfaces and the revision
     */
    public record Plan(Revision revision, Proposals proposals, List<Case> waiting, Authority terms) {
        public List<Case> tests() {
            return Stream.concat(waiting.stream(), proposals.cases().stream().map(Proposal::proposed))
                    .filter(tested -> !proposals.replaced().contains(tested.key()))
                    .toList();
        }

        /** @throws BadInput where it could not be approved */
        public void check() {
            if (revision.environment() == Revision.Environment.PRODUCTION) {
                throw new BadInput("Revision " + revision.key() + " is production, where no test may run.");
            }
            if (tests().isEmpty() && terms.cases().isEmpty()) {
                throw new BadInput("There is no test to approve.");
            }
            if (!English.filled(terms.grantedBy())) {
                throw new BadInput("Say who grants the permission to test.");
            }
            if (terms.from() == null || terms.until() == null || !terms.until().isAfter(terms.from())) {
                throw new BadInput("The permission needs a start, and an end that comes after it.");
            }
            if (hasEnded(terms, Instant.now())) {
                throw new BadInput("Authority " + terms.key() + " ends in the past. Give it a later end.");
            }
        }
    }

    /** The tests that lack only an authority for this revision, or one that has not ended. */
    public static List<Case> waiting(Snapshot records, Revision revision, Instant now) {
        return records.cases().stream()
                .filter(tested -> {
                    Clearance clearance = Clearance.of(records, revision, tested);
                    return clearance.bar() == Clearance.Bar.NOT_APPROVED
                            || clearance.bar() == Clearance.Bar.NO_TIMES
                            || (clearance.mayRun() && clearance.timed().stream().allMatch(one -> hasEnded(one, now)));
                })
                .toList();
    }

    /**
     * An authority with whatever it leaves unstated filled in.
     *
     * @param key of an existing or a new one; null for the last that has not ended, or else a new one
     */
    public static Authority terms(Snapshot records, @Nullable Key key, Instant now) {
        return records.all(Authority.class).reversed().stream()
                .filter(authority -> key == null ? !hasEnded(authority, now) : key.equals(authority.key()))
                .findFirst()
                .map(authority -> filled(authority, records, now))
                .orElseGet(() ->
                        key == null ? fresh(records, now) : Records.with(fresh(records, now), Authority::key, key));
    }

    /** A new authority, on the terms of the last one if there is any. Otherwise one round tries every test, and retests are covered. */
    public static Authority fresh(Snapshot records, Instant now) {
        Optional<Authority> last =
                records.all(Authority.class).reversed().stream().findFirst();
        Authority terms = Records.blank(Authority.class, records.nextKey(Section.AUTHORITIES));
        terms = Records.with(
                terms, Authority::grantedBy, last.map(Authority::grantedBy).orElse(null));
        terms = Records.with(
                terms,
                Authority::stopConditions,
                last.map(Authority::stopConditions).orElse(null));
        terms = Records.with(
                terms, Authority::contacts, last.map(Authority::contacts).orElse(List.of()));
        terms = Records.with(terms, Authority::coversRetests, true);
        terms = Records.with(
                terms,
                Authority::continueAfterCrossing,
                last.map(Authority::continueAfterCrossing).orElse(true));
        return filled(terms, records, now);
    }

    /** @param letter null to write none */
    public Planned run(Plan plan, OutputFiles.@Nullable Target letter) {
        Snapshot records = engagement.snapshot();
        Key revision = plan.revision().key();
        plan.check();
        if (letter != null) {
            OutputFiles.require(letter, OutputFiles.Type.PDF, engagement);
        }
        Authority authority = plan.terms();
        for (Case tested : plan.tests()) {
            authority = ApproveCases.covering(authority, tested, revision);
        }
        List<Edit> edits = new ArrayList<>(ProposeCases.edits(records, plan.proposals()));
        edits.add(Edit.put(records, plan.revision()));
        edits.add(Edit.put(records, authority));
        if (!English.filled(records.frame().owner())) {
            edits.add(Edit.set(records.frame(), Frame::owner, authority.grantedBy()));
        }
        new EditRecords(engagement).run("Plan the tests under " + authority.key(), edits);
        return new Planned(
                authority,
                letter == null
                        ? List.of()
                        : new WriteLetter(engagement)
                                .run(letter, authority.key(), null)
                                .warnings());
    }

    /** @param warnings of the letter */
    public record Planned(Authority authority, List<String> warnings) {}

    private static boolean hasEnded(Authority authority, Instant now) {
        return authority.until() != null && authority.until().isBefore(now);
    }

    private static Authority filled(Authority stated, Snapshot records, Instant now) {
        Authority terms = stated;
        if (!English.filled(terms.grantedBy())) {
            terms = Records.with(terms, Authority::grantedBy, records.frame().owner());
        }
        if (!English.filled(terms.stopConditions())) {
            terms = Records.with(terms, Authority::stopConditions, USUAL_STOP);
        }
        Instant from = terms.from() == null ? now.truncatedTo(ChronoUnit.HOURS) : terms.from();
        Instant end = (from.isAfter(now) ? from : now)
                .truncatedTo(ChronoUnit.DAYS)
                .plus(USUAL_DAYS + 1, ChronoUnit.DAYS)
                .minusSeconds(1);
        terms = Records.with(terms, Authority::from, from);
        return Records.with(terms, Authority::until, terms.until() == null ? end : terms.until());
    }
}
