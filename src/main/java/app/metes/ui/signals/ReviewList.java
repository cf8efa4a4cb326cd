package app.metes.ui.signals;

import app.metes.model.Key;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Review;
import app.metes.model.record.Section;
import app.metes.ui.form.ListDetail;
import app.metes.ui.form.Parts;
import app.metes.ui.form.RecordWording;
import app.metes.ui.form.Redrawn;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Signals or leads in a list, with the events of the selected one and the two ways to review it. */
final class ReviewList implements Screen {
    private final Workspace workspace;
    private final SignalsViewModel model;
    private final Supplier<List<Reviewable>> source;
    private final Consumer<Instant> showTime;
    private final Redrawn<Reviewable> detail = new Redrawn<>(this::draw);
    private final ListDetail view;
    private List<Reviewable> items = List.of();

    ReviewList(
            Workspace workspace,
            String name,
            Supplier<List<Reviewable>> source,
            Node empty,
            Consumer<Instant> showTime) {
        this.workspace = workspace;
        this.source = source;
        this.showTime = showTime;
        model = new SignalsViewModel(workspace);
        view = new ListDetail(name, empty, _ -> showSelected());
        detail.setSpacing(10);
        view.detail(Parts.page(detail));
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void refresh() {
        items = source.get();
        view.show(items.stream().map(Reviewable::row).toList());
        showSelected();
    }

    @Override
    public void select(Subject subject) {
        view.select(subject.label());
    }

    void selectFirstOf(String kind) {
        items.stream()
                .filter(item -> item.kind().equals(kind))
                .findFirst()
                .ifPresent(item -> view.select(item.key().text()));
    }

    private void showSelected() {
        Optional<Reviewable> selected = view.selected()
                .flatMap(label -> items.stream()
                        .filter(item -> item.key().text().equals(label))
                        .findFirst());
        detail.show(selected.orElse(null));
        selected.ifPresentOrElse(
                item -> workspace.explain(item.title(), item.mark(), item.why()), workspace::explainConclusion);
    }

    private List<Node> draw(Reviewable item) {
        List<Node> nodes =
                new ArrayList<>(List.of(new VBox(2, Labels.caption(item.kind()), Labels.heading(item.title()))));
        if (!item.summary().isEmpty()) {
            nodes.add(Labels.body(item.summary()));
        }
        Review review = item.review();
        if (review != null) {
            nodes.add(decided(review));
        } else if (item.awaiting().tone() != Tone.GOOD) {
            nodes.add(decisions(item));
        }
        VBox sightings = new VBox(8);
        Layouts.addInBatches(sightings, item.sightings(), 10, this::sighting);
        nodes.add(sightings);
        return nodes;
    }

    private Node decisions(Reviewable item) {
        FlowPane buttons = Parts.flow(
                Buttons.primary("Turn into a finding", Feather.FLAG, () -> model.startFinding(item.key())),
                Buttons.plain("Dismiss…", () -> model.dismiss(List.of(item))));
        if (alike(item).size() > 1) {
            buttons.getChildren().add(Buttons.plain("Dismiss all of this kind…", () -> model.dismiss(alike(item))));
        }
        return Parts.editing(workspace, buttons);
    }

    private List<Reviewable> alike(Reviewable item) {
        return items.stream()
                .filter(other ->
                        other.kind().equals(item.kind()) && other.mark().equals(item.mark()))
                .toList();
    }

    private Node decided(Review review) {
        String by = review.by() == null ? "" : " by " + review.by();
        Button reopen =
                Parts.editing(workspace, Parts.action("Take back", Feather.ROTATE_CCW, () -> model.reopen(review)));
        Key finding = review.finding();
        if (finding == null) {
            return Parts.callout(
                    Mark.neutral("Dismissed" + by + ": " + Objects.toString(review.dismissed(), "no reason given")),
                    reopen);
        }
        return Parts.callout(
                Mark.info("Made into finding " + finding + by + "."),
                Parts.action(
                        "Open it",
                        Feather.ARROW_RIGHT,
                        () -> workspace.show(new Subject(Section.FINDINGS, finding.text()))),
                reopen);
    }

    private Node sighting(Reviewable.Sighting seen) {
        FlowPane links = Parts.flow(Parts.link(workspace, seen.reference()));
        links.setHgap(14);
        VBox card = Layouts.styled(new VBox(links), "moment");
        Instant at = seen.at();
        if (at != null) {
            Hyperlink time =
                    Layouts.styled(Buttons.link(RecordWording.time(at), () -> showTime.accept(at)), "evidence-link");
            time.setTooltip(new Tooltip("Show on the timeline"));
            links.getChildren().add(time);
        }
        card.getChildren().addFirst(Labels.body(seen.text()));
        if (seen.attemptOf() != null) {
            links.getChildren().add(new Badge(Mark.good("Approved attempt of " + seen.attemptOf())));
        }
        return card;
    }
}
