package app.metes.ui.frame;

import app.metes.model.English;
import app.metes.model.assessment.ClaimVerdict;
import app.metes.model.record.Claim;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Form;
import app.metes.ui.form.Invitation;
import app.metes.ui.form.RecordBook;
import app.metes.ui.form.RecordList;
import app.metes.ui.form.RecordWording;
import app.metes.ui.form.Row;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.Optional;
import org.kordamp.ikonli.feather.Feather;

/** The parts of the claim, each with the interfaces on which it rests. */
record ClaimForm(Workspace workspace) implements RecordBook<Claim> {
    Screen list() {
        return new RecordList<>(workspace, this, this::layOut);
    }

    @Override
    public Class<Claim> type() {
        return Claim.class;
    }

    @Override
    public Invitation invitation() {
        return new Invitation(
                Feather.LIST,
                "The claim has no parts",
                "Parts are optional. Each gets its own verdict on page one, and the conclusion is no better than the worst.");
    }

    @Override
    public Row row(Claim entry) {
        return Row.of(
                entry,
                verdict(entry).map(part -> Mark.of(part.conclusion())).orElse(null),
                English.count(entry.interfaces().size(), "interface"));
    }

    @Override
    public void explain(Claim entry) {
        verdict(entry)
                .ifPresent(part ->
                        workspace.explain(RecordWording.keyAndTitle(entry), Mark.of(part.conclusion()), part.why()));
    }

    private Optional<ClaimVerdict> verdict(Claim entry) {
        return workspace.assessment().stream()
                .flatMap(assessment -> assessment.claims().stream())
                .filter(part -> part.key().equals(entry.key()))
                .findFirst();
    }

    private void layOut(Form<Claim> form) {
        form.beside(() -> {
            form.key(Claim::key);
            form.sentences(Claim::says, "This part says", "Such as \"It changes nothing outside its task.\"");
        });
        form.several(
                Claim::interfaces,
                Choices.interfacesAndKinds(workspace),
                "It depends on",
                "Each must be held, closed or permitted. Every part also rests on the host");
    }
}
