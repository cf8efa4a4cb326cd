package app.metes.workbench.assess;

import app.metes.judge.OwnerDecisions;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.fact.Place;
import app.metes.model.record.Reference;
import app.metes.model.record.Snapshot;
import app.metes.seal.key.Paper;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Holds the owner's signed decision sheets against the decisions as they now stand. */
public record ReadSheets(Engagement engagement) {

    /**
     * The assessment, masked, with the standing of each decision.
     *
     * @param id of the engagement that must have issued the sheets
     */
    public Assessment weigh(Assessment judged, Snapshot records, String id, Masking masking) {
        Assessment masked = masking.maskAll(judged);
        return masked.decisions().isEmpty()
                ? masked
                : OwnerDecisions.signed(masked, records, masking.maskAll(in(records, id)));
    }

    public List<OwnerDecisions.Sheet> in(Snapshot records, String id) {
        List<OwnerDecisions.Sheet> sheets = new ArrayList<>();
        new SignedPapers(engagement)
                .in(records, Paper.DECISION_SHEET, Set.of())
                .forEach((item, signed) -> signed.terms(SheetTerms::read)
                        .filter(terms -> terms.engagement().equals(id) && !signed.selfSigned())
                        .ifPresent(terms -> sheets.add(new OwnerDecisions.Sheet(
                                terms.revision(),
                                terms.decisions(),
                                new OwnerDecision.Signature(
                                        Reference.to(item, Place.WHOLE_FILE),
                                        signed.owner().name(),
                                        signed.owner().fingerprint(),
                                        signed.signedAt(),
                                        signed.objection())))));
        return sheets;
    }
}
