package app.metes.ui.signals;

import app.metes.model.English;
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
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Signals or leads in a list, with the events of the selected one and the ways to review it. */
final class ReviewList implements Screen {
    private final Workspace workspace;
    private final SignalsViewModel model;
    private final Supplier<List<Reviewable>> source;
    private final Consumer<Instant> showTime;
    private final Redrawn<List<Reviewable>> detail =
            new Redrawn<>(shown -> shown.size() == 1 ? draw(shown.getFirst()) : drawSeveral(shown));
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
        view.allowSeveral(this::showSelected);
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
        items.stream()
                .filter(item -> item.isOrHolds(subject.label()))
                .findFirst()
                .ifPresent(item -> view.select(item.key().text()));
    }

    void selectFirstOf(String kind) {
        items.stream()
                .filter(item -> item.kind().equals(kind))
                .findFirst()
                .ifPresent(item -> view.select(item.key().text()));
    }

    private void showSelected() {
        Set<String> labels = new HashSet<>(
                view.several().isEmpty() ? view.selected().stream().toList() : view.several());
        List<Reviewable> selected = items.stream()
                .filter(item -> labels.contains(item.key().text()))
                .toList();
        detail.show(selected.isEmpty() ? null : selected);
        if (selected.size() == 1) {
            workspace.explain(
                    selected.getFirst().title(),
                    selected.getFirst().mark(),
                    selected.getFirst().why());
        } else {
            workspace.explainConclusion();
        }
    }

    private List<Node> drawSeveral(List<Reviewable> selected) {
        List<Reviewable> open = selected.stream().filter(Reviewable::open).toList();
        Node heading = Labels.heading(English.count(selected.size(), "item") + " selected");
        if (open.isEmpty()) {
            return List.of(heading, Labels.muted("None of them awaits review."));
        }
        return List.of(
                heading,
                Labels.body("One decision covers "
                        + (open.size() == selected.size() ? "them all" : "the " + open.size() + " still to review")
                        + (open.stream().allMatch(Reviewable::countsEvents)
                                ? ", with "
                                        + English.count(
                                                open.stream()
                                                        .mapToLong(Reviewable::events)
                                                        .sum(),
                                                "event")
                                : "")
                        + "."),
                new ReviewActions(workspace, open).buttons(),
                Layouts.points(
                        "To review",
                        open.stream()
                                .map(item -> item.kind() + ": " + item.title())
                                .toList()));
    }

    private static String outdated(Review earlier, Reviewable item) {
        if (item.answer() == Reviewable.Answer.NOTHING_ELSE) {
            return "Only an explanation accounts for this.";
        }
        if (!item.members().isEmpty()) {
            return "More flaws are known than the earlier review saw.";
        }
        if (item.sign() && earlier.caseKey() == null && earlier.dismissed() == null) {
            return "A finding does not account for a sign of a crossing. Assign it to a test, or explain it.";
        }
        return earlier.events() == null
                ? "The earlier review did not record how many events it saw, so it does not cover those that succeeded."
                : "The earlier review saw " + English.count(earlier.events(), "event") + ", and there are now "
                        + item.events() + ".";
    }

    private List<Node> draw(Reviewable item) {
        List<Node> nodes =
                new ArrayList<>(List.of(new VBox(2, Labels.caption(item.kind()), Labels.heading(item.title()))));
        if (!item.summary().isEmpty()) {
            nodes.add(Labels.body(item.summary()));
        }
        Review review = item.review();
        if (review != null) {
            nodes.add(decided(review, item));
        } else if (item.open()) {
            workspace
                    .snapshot()
                    .find(Review.class, item.key())
                    .map(earlier -> Parts.callout(Mark.warning(outdated(earlier, item))))
                    .ifPresent(nodes::add);
            nodes.add(decisions(item));
        }
        VBox sightings = new VBox(8);
        Layouts.addInBatches(sightings, item.sightings(), 10, this::sighting);
        Layouts.addInBatches(sightings, item.members(), 20, member -> member(member, item));
        nodes.add(sightings);
        return nodes;
    }

    private Node member(Reviewable member, Reviewable group) {
        VBox card = Layouts.styled(
                new VBox(Labels.body(member.title(), "strong"), Labels.muted(member.summary())), "moment");
        Review review = member.review();
        if (review == null) {
            card.getChildren().add(new ReviewActions(workspace, List.of(member)).links());
        } else if (!review.key().equals(group.key())) {
            card.getChildren().add(decided(review, member));
        }
        return card;
    }

    private Node decisions(Reviewable item) {
        FlowPane buttons = new ReviewActions(workspace, List.of(item)).buttons();
        if (item.answer() == Reviewable.Answer.FINDING
                && item.members().isEmpty()
                && alike(item).size() > 1) {
            buttons.getChildren()
                    .add(Buttons.plain(
                            "Dismiss all of this kind…", () -> new ReviewActions(workspace, alike(item)).dismiss()));
        }
        return buttons;
    }

    private List<Reviewable> alike(Reviewable item) {
        return items.stream()
                .filter(other -> other.open() && other.kind().equals(item.kind()))
                .toList();
    }

    private Node decided(Review review, Reviewable item) {
        String by = review.by() == null ? "" : " by " + review.by();
        String saw = review.events() == null || !item.countsEvents()
                ? ""
                : " The review saw " + English.count(review.events(), "event") + ".";
        Button reopen =
                Parts.editing(workspace, Parts.action("Take back", Feather.ROTATE_CCW, () -> model.reopen(review)));
        Key under = review.caseKey() == null ? review.finding() : review.caseKey();
        if (under == null) {
            return Parts.callout(
                    Mark.neutral(item.mark().word() + by + ": "
                            + English.sentence(English.or(review.dismissed(), "no reason given")) + saw),
                    reopen);
        }
        Section section = review.caseKey() == null ? Section.FINDINGS : Section.CASES;
        return Parts.callout(
                Mark.info("Assigned to " + section.noun() + " " + under + by + "." + saw),
                Parts.action("Open it", Feather.ARROW_RIGHT, () -> workspace.show(new Subject(section, under.text()))),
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
            Buttons.tip(time, () -> "Show on the timeline");
            links.getChildren().add(time);
        }
        card.getChildren().addFirst(Labels.body(seen.text()));
        if (seen.note() != null) {
            links.getChildren().add(new Badge(seen.note()));
        }
        return card;
    }
}
