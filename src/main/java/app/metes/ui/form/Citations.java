package app.metes.ui.form;

import app.metes.model.assessment.Why;
import app.metes.model.record.Citation;
import app.metes.model.record.Reference;
import app.metes.workbench.edit.CiteEvidence;
import java.util.List;

public final class Citations {
    private Citations() {}

    public static Citation of(Reference reference, boolean contrary) {
        return CiteEvidence.of(reference, contrary);
    }

    public static List<Citation> behind(Why why) {
        return CiteEvidence.behind(why);
    }
}
