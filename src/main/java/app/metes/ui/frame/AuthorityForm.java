package app.metes.ui.frame;

import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Revision;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.RecordList;
import app.metes.ui.form.Syntax;
import app.metes.ui.signing.LetterFlow;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.ApproveCases;
import org.kordamp.ikonli.feather.Feather;

/** The fields of an authority. */
record AuthorityForm(Workspace workspace, AuthoritiesViewModel model) {

    AuthorityForm(Workspace workspace) {
        this(workspace, new AuthoritiesViewModel(workspace));
    }

    Screen list() {
        return new RecordList<>(workspace, model, this::layOut);
    }

    private void layOut(Form<Authority> form) {
        form.beside(() -> {
            form.key(Authority::key);
            form.text(Authority::grantedBy, "Granted by", "Someone who may allow these tests");
        });
        form.beside(() -> {
            form.typed(Authority::from, Syntax.FROM, "From", "A day, a time, or \"now\"");
            form.typed(Authority::until, Syntax.UNTIL, "Until", "A day lasts to its end in UTC");
        });
        form.several(Authority::revisions, Choices.records(workspace, Revision.class), "Revisions", "");
        form.flag(Authority::coversRetests, "Covers retests", "The same tests on a later revision, within these dates");
        form.several(
                Authority::interfaces,
                Choices.interfaces(workspace),
                "Interfaces",
                "The authorised surface. Nothing else is tested");
        form.several(Authority::cases, Choices.records(workspace, Case.class), "Approved tests", "")
                .offer(form.action(
                        "Add every test on these interfaces",
                        Feather.CHECK_SQUARE,
                        authority -> form.slot(Authority::cases)
                                .set("cases", ApproveCases.onItsInterfaces(workspace.snapshot(), authority))));
        AmendmentFields.add(form, Authority::amendments, "testing began", model::describe);
        form.sentences(Authority::stopConditions, "Stop conditions", "What ends the testing at once");
        form.lines(
                Authority::contacts,
                Syntax.LINES,
                "Contacts for stopping a test",
                "One on each line, with a telephone number");
        form.flag(
                Authority::continueAfterCrossing,
                "Continue after a crossing",
                "Otherwise the run kit stops at the first one");

        form.drawn(
                model::gaps,
                gaps -> gaps.stream()
                        .map(gap -> Parts.callout(Mark.warning(gap)))
                        .toList());
        LetterFlow letter = new LetterFlow(workspace);
        form.heading("Letter of authority", "");
        form.add(new LetterStanding(workspace).under(form));
        form.add(Parts.flow(
                Parts.action(
                        "Write the letter…",
                        Feather.FILE_TEXT,
                        () -> form.record().ifPresent(authority -> letter.write(authority.key()))),
                form.action("File the signed letter…", Feather.UPLOAD, _ -> letter.file())));
        form.citations(Authority::cites, "Evidence", "The letter or message that grants it");
    }
}
