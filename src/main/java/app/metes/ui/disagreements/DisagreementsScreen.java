package app.metes.ui.disagreements;

import app.metes.model.English;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Section;
import app.metes.ui.form.Columns;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.RecordList;
import app.metes.ui.form.TabbedScreen;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Lists the disagreements, and sets the positions of one side by side. */
public final class DisagreementsScreen extends TabbedScreen {
    private final DisagreementsViewModel model;

    public DisagreementsScreen(Workspace workspace) {
        super(
                workspace,
                new ScreenHeader("Disagreements", "Settle what was intended before calling a difference a defect."));
        model = new DisagreementsViewModel(workspace);
        part("Disagreements", () -> new RecordList<>(workspace, model, this::layOut), Section.DISAGREEMENTS);
    }

    private static List<Node> signed(Disagreement entry) {
        Disagreement.Objection objection = Objects.requireNonNull(entry.objection());
        return List.of(new VBox(
                8,
                Labels.heading(entry.label() + " · " + English.or(entry.question(), "")),
                Layouts.panel(
                        Labels.body("Signed objection by " + objection.by(), "caption"),
                        Labels.body(objection.says()),
                        Labels.muted(Optional.ofNullable(entry.disputes())
                                        .map(matter -> "It disputes " + English.inSentence(matter.question()) + ". ")
                                        .orElse("")
                                + "These words can be answered, but not changed."))));
    }

    private void layOutQuestion(Form<Disagreement> form) {
        form.beside(() -> {
            form.key(Disagreement::key);
            form.sentences(Disagreement::question, "Question", "What is in dispute");
        });
        form.choice(Disagreement::about, model.subjects(), "About", "The test, interface or finding concerned");
        form.choice(
                Disagreement::disputes,
                DisagreementsViewModel.matters(),
                "It disputes",
                "Only intent or validity can set a crossing or a finding aside");
        form.when(
                entry -> !entry.canSetAside(),
                () -> form.flag(
                        Disagreement::material,
                        "Blocks a pass",
                        "The answer could change the conclusion, so it must be settled first"));
    }

    private void layOut(Form<Disagreement> form) {
        form.when(
                entry -> entry.objection() != null,
                () -> form.drawn(entry -> entry.objection() == null ? null : entry, DisagreementsScreen::signed));
        form.when(entry -> entry.objection() == null, () -> layOutQuestion(form));
        form.heading(
                "Positions", "", form.addition("Add a position", Disagreement::positions, Disagreement.Position.class));
        form.each(Disagreement::positions, Disagreement.Position.class, new Columns(12), position -> {
            position.getStyleClass().add("panel");
            position.text(Disagreement.Position::by, "Whose position", "")
                    .offer(position.removal("Remove this position"));
            position.markdown(Disagreement.Position::says, "Says", "");
            position.citations(Disagreement.Position::cites, "Evidence", "");
        });
        form.optional(
                Disagreement::resolution,
                Disagreement.Resolution.class,
                "Record the resolution",
                () -> new Disagreement.Resolution(null, workspace().author(), null),
                resolution -> {
                    resolution.choice(
                            Disagreement.Resolution::as,
                            DisagreementsViewModel.endings(),
                            "Resolved as",
                            "It stays open until this is chosen");
                    resolution.text(Disagreement.Resolution::by, "Resolved by", "Who had the right to decide");
                    resolution.markdown(Disagreement.Resolution::says, "Reason", "");
                });
        form.when(
                DisagreementsViewModel::setsAsideInVain,
                () -> form.add(Parts.callout(
                        Mark.warning("This sets nothing aside, because it does not dispute intent or validity."))));
        form.citations(Disagreement::cites, "Other evidence", "What both sides accept");
    }
}
