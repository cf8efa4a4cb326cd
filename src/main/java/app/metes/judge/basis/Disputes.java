package app.metes.judge.basis;

import app.metes.model.English;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Disagreement;
import java.util.List;
import java.util.Objects;

/** What the disagreements about one thing do to it. Only a doubt of intent or validity does anything. */
public record Disputes(List<Disagreement> disagreements) {
    public boolean open() {
        return disagreements.stream().anyMatch(disagreement -> disagreement.canSetAside() && disagreement.open());
    }

    /** Where one ended in "defect" and another in "intended", the defect stands. */
    public boolean setAside() {
        List<Disagreement.Ending> endings = disagreements.stream()
                .filter(Disagreement::canSetAside)
                .map(Disagreement::resolution)
                .filter(Objects::nonNull)
                .map(Disagreement.Resolution::as)
                .filter(Objects::nonNull)
                .toList();
        return !endings.contains(Disagreement.Ending.DEFECT) && endings.stream().anyMatch(Disputes::setsAside);
    }

    public List<Reason> reasons(boolean crossed) {
        return disagreements.stream()
                .map(disagreement -> describe(disagreement, crossed).about(Subject.of(disagreement)))
                .toList();
    }

    private static Reason describe(Disagreement disagreement, boolean crossed) {
        Disagreement.Resolution resolution = disagreement.resolution();
        if (resolution == null || resolution.as() == null) {
            String text = "Disagreement " + disagreement.key()
                    + (disagreement.bearsOnConclusion() ? " is open, and affects the claim: " : " is open: ")
                    + English.sentence(English.or(disagreement.question(), "no question is stated"));
            return disagreement.bearsOnConclusion() ? Reason.caution(text) : Reason.note(text);
        }
        String text = "Disagreement " + disagreement.key() + " was resolved as "
                + English.inSentence(resolution.as().title()) + " by "
                + English.or(resolution.by(), "an unnamed person")
                + (disagreement.cites().isEmpty() ? " (assessor's word): " : ": ")
                + English.sentence(English.or(resolution.says(), "no reason is given"));
        if (!crossed || !setsAside(resolution.as())) {
            return Reason.note(text);
        }
        return disagreement.canSetAside()
                ? Reason.contrary(text)
                : Reason.caution(text + " It does not dispute intent or validity, so it sets no crossing aside.");
    }

    private static boolean setsAside(Disagreement.Ending ending) {
        return ending == Disagreement.Ending.INTENDED || ending == Disagreement.Ending.INVALID_TEST;
    }
}
