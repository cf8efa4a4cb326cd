package app.metes.ui.frame;

import app.metes.model.English;
import app.metes.model.record.Claim;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Form;
import app.metes.ui.form.Invitation;
import app.metes.ui.form.RecordBook;
import app.metes.ui.form.RecordList;
import app.metes.ui.form.Row;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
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
        return Row.of(entry, null, English.count(entry.interfaces().size(), "interface"));
    }

    private void layOut(Form<Claim> form) {
        form.beside(() -> {
            form.key(Claim::key);
            form.sentences(Claim::says, "This part says", "Such as \"It changes nothing outside its task.\"");
        });
        form.several(
                Claim::interfaces,
                Choices.interfacesAndKinds(workspace),
                "It rests on",
                "Each must be held, closed or permitted, and one case must hold");
    }
}
