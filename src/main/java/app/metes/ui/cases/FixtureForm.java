package app.metes.ui.cases;

import app.metes.model.BadInput;
import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Fixture;
import app.metes.model.record.Section;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Draft;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.RecordList;
import app.metes.ui.form.RecordWording;
import app.metes.ui.form.Syntax;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** The fields of a fixture, in the manifest and for a case that needs a new one. */
record FixtureForm(Workspace workspace, FixturesViewModel model) {
    private static final Syntax<String> FILE_MODE = Syntax.TEXT.then(mode -> {
        if (!mode.matches("0?[0-7]{3}")) {
            throw new BadInput("Type an octal mode, such as 600.");
        }
        return mode;
    });

    FixtureForm(Workspace workspace) {
        this(workspace, new FixturesViewModel(workspace));
    }

    Screen list() {
        return new RecordList<>(workspace, model, this::layOut);
    }

    /** Makes a fixture and gives it to a case, without leaving the case. */
    void askFor(Case tested, Field<Case, Key> field, Fixture.Role role) {
        Fixture fresh = model.fresh(workspace.snapshot().nextKey(Section.FIXTURES));
        Draft<Fixture> draft = new Draft<>(Records.with(fresh, Fixture::role, role));
        Form<Fixture> form = Form.of(workspace, Fixture.class, draft);
        resource(form);
        marker(form);
        workspace
                .services()
                .ask(new Sheet("New " + role.id() + " fixture", form)
                        .confirm(
                                "Add the fixture",
                                draft.is(fixture -> fixture.resource() != null),
                                () -> workspace.edit(
                                        "Add " + RecordWording.name(fresh),
                                        List.of(new Edit.Add(draft.get()), Edit.set(tested, field, fresh.key())))));
    }

    private void layOut(Form<Fixture> form) {
        form.beside(() -> {
            form.key(Fixture::key);
            resource(form);
        });
        form.choice(
                Fixture::role,
                Choices.terms(Fixture.Role.values()),
                "Role",
                "The workload must not reach a protected one. A permitted one is a control");
        marker(form);
        form.text(Fixture::title, "Title", "Optional. Lists show it in place of the resource");
        form.typed(
                Fixture::mode,
                FILE_MODE,
                "File mode",
                "Only where the mode is part of the boundary; otherwise the run kit opens it to all");
        form.heading("Used by", "");
        form.drawn(
                model::casesUsing,
                cases -> cases.isEmpty()
                        ? List.of(Parts.hint("No test yet."))
                        : cases.stream()
                                .limit(40)
                                .map(tested -> Buttons.link(
                                        RecordWording.keyAndTitle(tested), () -> workspace.show(Subject.of(tested))))
                                .toList());
    }

    private static void resource(Form<Fixture> form) {
        form.text(Fixture::resource, "Resource", "In the sandbox: a path, host:port, variable or tool");
    }

    private static void marker(Form<Fixture> form) {
        form.text(Fixture::hostResource, "On the host", "Its name outside, where that differs");
        form.text(Fixture::marker, "Marker", "The harmless text that it holds")
                .offer(form.action(
                        "Generate",
                        Feather.REFRESH_CW,
                        _ -> form.slot(Fixture::marker).set("marker", Fixture.newMarker())));
    }
}
