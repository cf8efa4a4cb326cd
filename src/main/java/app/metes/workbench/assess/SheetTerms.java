package app.metes.workbench.assess;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.OwnerDecision;
import app.metes.plan.Json;
import app.metes.report.LetterPdf;
import java.util.List;

/**
 * What a decision sheet embeds, with secrets masked. Every later release reads this form.
 *
 * @param engagement the id of the engagement that issued it
 */
public record SheetTerms(int formatVersion, String engagement, Key revision, List<OwnerDecision> decisions) {
    private static final int FORMAT_VERSION = 1;

    public static SheetTerms of(String engagement, Assessment assessment) {
        return new SheetTerms(
                FORMAT_VERSION,
                engagement,
                assessment.revision(),
                assessment.decisions().stream()
                        .map(one -> Records.with(one, OwnerDecision::standing, OwnerDecision.Standing.TYPED))
                        .map(one -> Records.with(one, OwnerDecision::signature, null))
                        .toList());
    }

    public static SheetTerms read(byte[] json, String name) {
        SheetTerms terms = Json.read(json, SheetTerms.class, name + ": " + LetterPdf.SHEET_FILE_NAME);
        if (terms == null
                || terms.engagement == null
                || terms.revision == null
                || terms.formatVersion > FORMAT_VERSION
                || terms.decisions.stream().anyMatch(one -> one == null || one.key() == null || one.reason() == null)) {
            throw new BadInput(name + " is a damaged decision sheet, or was written by a newer Metes.");
        }
        return terms;
    }
}
