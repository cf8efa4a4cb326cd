package app.metes.ui.overview;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.ClaimVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.InputVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Frame;
import app.metes.model.record.Input;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.report.map.Matrix;
import app.metes.ui.form.Parts;
import app.metes.ui.step.Step;
import app.metes.ui.surface.InterfaceMarks;
import app.metes.ui.surface.NotAssessed;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.widget.StagedLayout;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.WhyContent;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.kit.ListRequests;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Where the engagement stands, and what to do next. */
public final class OverviewScreen implements Screen {
    private static final int PARTS_AT_ONCE = 2;
    private static final int OBSTACLES_AT_ONCE = 6;

    private final Workspace workspace;
    private final VBox body = Layouts.styled(new VBox(), "screen-body", "overview");
    private final ScreenHeader header = new ScreenHeader("Overview", "");
    private final NextStepBar next;
    private final VBox view;
    private boolean hasShownVerdicts;
    private List<Object> shown = List.of();

    public OverviewScreen(Workspace workspace) {
        this.workspace = workspace;
        next = new NextStepBar(workspace);
        view = new VBox(header, next, Layouts.scrolling(body));
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void refresh() {
        next.refresh();
        Snapshot snapshot = workspace.snapshot();
        List<Object> state = List.of(
                snapshot.frame(),
                workspace.decided().all(InterfaceNote.class),
                workspace.assessment(),
                workspace.readOnly());
        if (state.equals(shown)) {
            return;
        }
        shown = state;
        workspace.explainConclusion();
        header.setPurpose(workspace.mask(Objects.requireNonNullElse(
                snapshot.frame().decision(), "Where the engagement stands, and what to do next.")));
        List<Supplier<Node>> parts = parts(snapshot, workspace.assessment().orElse(null));
        if (!hasShownVerdicts) {
            hasShownVerdicts = workspace.assessment().isPresent();
            body.getChildren().clear();
            // The first look needs only the top of the page at once.
            parts.stream().limit(PARTS_AT_ONCE).map(Supplier::get).forEach(body.getChildren()::add);
            parts.stream()
                    .skip(PARTS_AT_ONCE)
                    .forEach(part -> StagedLayout.later(body, () -> {
                        if (shown == state) {
                            body.getChildren().add(part.get());
                        }
                    }));
        } else {
            body.getChildren().setAll(parts.stream().map(Supplier::get).toList());
        }
    }

    private List<Supplier<Node>> parts(Snapshot snapshot, @Nullable Assessment assessment) {
        List<Supplier<Node>> parts = new ArrayList<>();
        if (assessment != null) {
            parts.add(() -> snapshot.evidence().isEmpty() ? unassessed(snapshot.frame()) : conclusion(assessment));
            Matrix.worstExposure(assessment)
                    .filter(worst -> worst.blocking() && worst.reach().isBeyondWaiving())
                    .ifPresent(worst -> parts.add(() -> new WorstExposure(workspace, assessment, worst)));
        } else if (NotAssessed.applies(workspace)) {
            parts.add(() -> NotAssessed.view(workspace));
        }
        if (assessment != null) {
            parts.add(() -> obstacles(assessment));
            if (assessment.leads().stream().anyMatch(lead -> lead.origin() == LeadVerdict.Origin.ADVISORY)) {
                parts.add(() -> group(
                        "Known flaws in these versions",
                        new VBox(KnownFlaws.of(workspace, assessment).toArray(Node[]::new))));
            }
            if (!assessment.caveats().isEmpty()) {
                parts.add(() -> group(
                        "Page one will also say",
                        new VBox(assessment.caveats().stream().map(this::caveat).toArray(Node[]::new))));
            }
            parts.add(() -> group(
                    "The four inputs",
                    Layouts.columns(
                            assessment.inputReasons().stream().map(this::input).toList())));
            if (assessment.conclusion() == Conclusion.INCONCLUSIVE
                    && !snapshot.evidence().isEmpty()) {
                parts.add(() -> new OwnerChoices(workspace));
            }
        }
        return parts;
    }

    private Node conclusion(Assessment assessment) {
        Mark mark = Mark.of(assessment.conclusion());
        VBox head = mark.tone()
                .colour(Layouts.styled(new VBox(4, Layouts.styled(new Badge(mark), "conclusion")), "argument-head"));
        String claim = workspace.snapshot().frame().claim();
        if (claim != null) {
            head.getChildren().add(Labels.body("“" + workspace.mask(claim) + "”", "claim"));
        }
        VBox lines = Layouts.styled(new VBox(), "argument-lines");
        assessment.protections().stream()
                .sorted(Comparator.comparing(one -> !one.claimed()))
                .map(one -> Buttons.onward(
                        one.line(), ProtectionLine.of(one), () -> workspace.descendTo(Subject.of(one.key()))))
                .forEach(lines.getChildren()::add);
        if (!assessment.claims().isEmpty()) {
            lines.getChildren().add(Labels.caption("In the customer's words"));
            assessment.claims().forEach(part -> lines.getChildren().add(part(part)));
        }
        lines.getChildren().add(Labels.body(assessment.statement(), "muted", "statement"));
        return Layouts.styled(new VBox(head, lines), "argument");
    }

    /** With no evidence, every protection would say the same. */
    private Node unassessed(Frame frame) {
        VBox lines = new VBox(6);
        frame.claimed()
                .forEach(one -> lines.getChildren()
                        .add(Layouts.marked(
                                new Mark(Tone.NEUTRAL, Feather.SHIELD, "No evidence yet"), Labels.body(one.says()))));
        Command change = Step.CHOOSE_PROTECTIONS.command(workspace, Subject.of(frame));
        lines.getChildren()
                .add(Layouts.row(
                        Labels.muted("There is no evidence yet."),
                        Parts.editing(workspace, Buttons.link(change.label(), change.run()))));
        return group("What the claim says of the workload", Layouts.panel(lines));
    }

    private Node part(ClaimVerdict part) {
        Mark mark = Mark.of(part.conclusion());
        HBox row = Layouts.marked(mark, Labels.body(part.says()));
        Label word = mark.tone().colour(Labels.line(part.conclusion().ofClaim(), "strong"));
        word.setMinWidth(Region.USE_PREF_SIZE);
        row.getChildren().add(word);
        return Buttons.onward(part.says(), row, () -> workspace.descendTo(Subject.of(Section.CLAIMS, part.key())));
    }

    private Node caveat(Caveat caveat) {
        VBox words = new VBox(
                2, Labels.body(caveat.code().title(), "strong"), Labels.muted(English.clip(caveat.text(), 400)));
        return Buttons.tile(
                caveat.text(),
                Layouts.marked(Mark.info("Limit"), words),
                () -> caveat.subjects().stream().findFirst().ifPresent(workspace::show));
    }

    private Node input(InputVerdict verdict) {
        Mark mark = verdict.present() ? Mark.good("Present") : Mark.warning("Missing");
        String title = verdict.input().title();
        ScreenId where = verdict.input() == Input.THREAT_MODEL ? ScreenId.FRAME : ScreenId.EVIDENCE;
        Runnable explain = () -> workspace
                .explanationProperty()
                .set(new WhyContent(
                        title,
                        mark,
                        verdict.why(),
                        List.of(new Command("Go to " + where.title(), () -> workspace.go(where))),
                        workspace.assessment().stream()
                                .flatMap(assessment ->
                                        WhyContent.Paragraph.requesting(ListRequests.about(assessment, verdict.input()))
                                                .stream())
                                .toList()));
        return Layouts.styled(
                Buttons.tile(title + ": " + mark.word(), new VBox(3, Labels.body(title), new Badge(mark)), explain),
                "outlined");
    }

    private Node obstacles(Assessment assessment) {
        if (assessment.obstacles().isEmpty()) {
            return group(
                    "Nothing stands in the way",
                    Layouts.row(
                            Labels.muted("The evidence supports the claim within its scope."),
                            Buttons.link("Go to Sign off", () -> workspace.go(ScreenId.SIGN_OFF))));
        }
        VBox list = Layouts.styled(new VBox(), "obstacles");
        Layouts.addInBatches(
                list, assessment.obstacles(), OBSTACLES_AT_ONCE, obstacle -> obstacle(assessment, obstacle));
        return group("What stands in the way, the worst first", list);
    }

    private Node obstacle(Assessment assessment, Obstacle obstacle) {
        Label where = Labels.line(ScreenId.of(obstacle.about().section()).title(), "muted");
        where.setGraphic(new FontIcon(Feather.CHEVRON_RIGHT));
        where.setContentDisplay(ContentDisplay.RIGHT);
        where.setMinWidth(Region.USE_PREF_SIZE);
        HBox row = Layouts.marked(
                markOf(assessment, obstacle), new VBox(2, Labels.body(obstacle.text()), Labels.muted(obstacle.next())));
        row.getChildren().add(where);
        FlowPane actions = Layouts.styled(new FlowPane(16, 4), "obstacle-actions");
        new ObstacleActions(workspace, assessment, obstacle)
                .all()
                .forEach(action -> actions.getChildren().add(Buttons.link(action.label(), action.run())));
        return new VBox(Buttons.tile(obstacle.text(), row, () -> workspace.show(obstacle.about())), actions);
    }

    private static Mark markOf(Assessment assessment, Obstacle obstacle) {
        return Optional.of(obstacle.about())
                .filter(about ->
                        about.section() == Section.INTERFACES && obstacle.holdsAt() != Conclusion.NOT_SUPPORTED)
                .flatMap(about -> assessment.interfaceVerdict(InterfaceKey.parse(about.label())))
                .map(InterfaceMarks::of)
                .orElse(Mark.of(obstacle.holdsAt()));
    }

    private static Node group(String title, Node content) {
        return new VBox(8, Labels.heading(title), content);
    }
}
