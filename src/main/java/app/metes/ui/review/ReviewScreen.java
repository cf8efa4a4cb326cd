package app.metes.ui.review;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Comment;
import app.metes.seal.key.SignatureCheck;
import app.metes.ui.evidence.CitedLines;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Picker;
import app.metes.ui.signing.Signatures;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.review.Remark;
import app.metes.workbench.review.ReviewBoard;
import app.metes.workbench.review.ReviewQueue;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The queue, with the selected item's claim and its evidence side by side. A reviewer marks it, and the assessor answers. */
public final class ReviewScreen implements Screen {
    /** Selects the first item that needs the user. */
    static final String FIRST_OPEN = "";

    private final Workspace workspace;
    private final boolean forReviewer;
    private final Remarking remarking;
    private final QueueList list;
    private final ItemView item;
    private final ScrollPane page;
    private final ScreenHeader header;
    private final ProgressBar progress = Layouts.styled(Layouts.growing(new ProgressBar(0)), Styles.SMALL);
    private final VBox reviewers = Layouts.styled(new VBox(4), "screen-tools");
    private final VBox view;
    private final List<String> further = new ArrayList<>();
    private @Nullable Loaded loaded;
    private List<Object> askedFor = List.of();
    private @Nullable String wanted = FIRST_OPEN;
    private boolean loading;

    private record Loaded(ReviewQueue queue, ReviewBoard board) {}

    public ReviewScreen(Workspace workspace) {
        this.workspace = workspace;
        forReviewer = workspace.engagement().isUnderReview();
        remarking = new Remarking(workspace);
        list = new QueueList(forReviewer);
        CitedLines evidence = new CitedLines(workspace);
        item = new ItemView(workspace, evidence, this::answer);
        page = Layouts.scrolling(item);
        header = new ScreenHeader(
                "Review",
                "",
                Parts.dropping("Comment on anything…", Feather.MESSAGE_CIRCLE, this::pickItem),
                mainButton());
        VBox.setVgrow(progress, Priority.NEVER);
        progress.setAccessibleText("Share of the queue that is marked");
        Layouts.show(progress, forReviewer);
        Layouts.show(reviewers, false);
        VBox claim = Layouts.styled(new VBox(page, actions()), "review-claim");
        HBox body = Layouts.growing(
                new HBox(Layouts.styled(new StackPane(list), "list-side"), claim, Layouts.growing(evidence)));
        body.setMinHeight(0);
        list.setMinWidth(Region.USE_PREF_SIZE);
        list.prefWidthProperty()
                .bind(body.widthProperty().map(width -> Math.clamp(Math.floor(width.doubleValue() * 0.24), 180, 340)));
        claim.setMinWidth(Region.USE_PREF_SIZE);
        claim.prefWidthProperty()
                .bind(body.widthProperty().map(width -> Math.clamp(Math.floor(width.doubleValue() * 0.37), 350, 620)));
        evidence.setPrefWidth(0);
        view = new VBox(header, progress, reviewers, body);
        view.setMinWidth(0);
        // Its keys work at once, however the user came back to it.
        view.visibleProperty().subscribe((_, shown) -> {
            if (shown && workspace.services().sheets().isEmpty()) {
                list.requestFocus();
            }
        });
        list.getSelectionModel().selectedItemProperty().subscribe(() -> {
            page.setVvalue(0);
            list.selected().ifPresent(item::show);
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::onMove);
        view.addEventHandler(KeyEvent.KEY_TYPED, this::onLetter);
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public boolean usesWhyPane() {
        return false;
    }

    @Override
    public void refresh() {
        Assessed assessed = workspace
                .assessed()
                .map(latest -> Records.with(latest, Assessed::snapshot, workspace.snapshot()))
                .orElse(null);
        if (assessed == null) {
            header.setPurpose("The queue appears once the engagement is assessed.");
            return;
        }
        List<String> keys = List.copyOf(further);
        List<Object> state = List.of(assessed.snapshot(), assessed.assessment(), keys);
        if (loading || state.equals(askedFor)) {
            return;
        }
        loading = true;
        askedFor = state;
        workspace.load(
                _ -> {
                    ReviewQueue queue = ReviewQueue.of(assessed);
                    return new Loaded(
                            queue,
                            ReviewBoard.of(
                                    workspace.engagement(),
                                    assessed,
                                    queue,
                                    workspace.services().trusted().trust(),
                                    keys));
                },
                result -> {
                    loading = false;
                    loaded = result;
                    show(result.board());
                    refresh();
                    selectWanted();
                },
                failure -> {
                    loading = false;
                    workspace.services().fail(failure);
                });
    }

    /** The label is an item's key. */
    @Override
    public void select(Subject subject) {
        wanted = subject.label();
        if (!wanted.equals(FIRST_OPEN) && list.choose(wanted)) {
            wanted = null;
            list.requestFocus();
        }
        selectWanted();
    }

    private void selectWanted() {
        String key = wanted;
        if (key != null && !loading && loaded != null) {
            wanted = null;
            if (!list.choose(key)) {
                list.choose(list.openAfter(-1).orElse(list.getItems().getFirst()));
            }
            if (workspace.services().sheets().isEmpty() && view.isVisible()) {
                list.requestFocus();
            }
        }
    }

    private void show(ReviewBoard board) {
        list.show(board.topics());
        list.selected().ifPresent(item::show);
        progress.setProgress((double) board.marked() / board.queued().size());
        header.setPurpose(
                forReviewer
                        ? board.progress() + " ↑ ↓ choose an item, Space scrolls it, and ← → step through its evidence."
                        : board.reviews().isEmpty()
                                ? "A reviewer gets this queue, without your comments. Drop their reply here."
                                : board.unanswered());
        reviewers
                .getChildren()
                .setAll(board.problems().stream()
                        .map(problem -> Parts.callout(Mark.bad(problem)))
                        .toList());
        board.reviews().forEach(share -> {
            List<SignatureCheck> signatures = board.signatures().stream()
                    .filter(signature -> Objects.requireNonNull(signature.signer())
                            .fingerprint()
                            .equals(share.fingerprint()))
                    .toList();
            Hyperlink trust = Buttons.link(
                    signatures.getLast().trusted() ? "Trusted signature" : "Signature not trusted yet",
                    () -> showSignatures(signatures));
            trust.setMinWidth(Region.USE_PREF_SIZE);
            reviewers.getChildren().add(Layouts.row(Layouts.growing(Labels.body(share.line())), trust));
        });
        Layouts.show(reviewers, !reviewers.getChildren().isEmpty());
    }

    private void showSignatures(List<SignatureCheck> signatures) {
        VBox cards = new VBox();
        Sheet sheet = new Sheet("Signed replies", cards).closeOnly();
        cards.getChildren().add(new Signatures(workspace.services(), signatures, () -> {
            sheet.close();
            askedFor = List.of();
            refresh();
        }));
        workspace.services().ask(sheet);
    }

    private Node mainButton() {
        ReplyFlow replies = new ReplyFlow(workspace);
        Button button = forReviewer
                ? Buttons.primary(
                        "Sign the reply…",
                        Feather.PEN_TOOL,
                        () -> replies.sign(loaded == null ? "" : loaded.board().progress()))
                : Buttons.plain("Merge a reply…", Feather.INBOX, replies::choose);
        Layouts.show(button, workspace.engagement().takesComments());
        return button;
    }

    private Node actions() {
        HBox bar = Layouts.styled(Layouts.row(), "viewer-bar", "bottom", "review-actions");
        if (forReviewer) {
            bar.getChildren().addAll(keyed("Agree", 'A'), keyed("Ask…", 'Q'), keyed("Object…", 'O'));
        } else {
            bar.getChildren().add(keyed("Answer…", 'R'));
        }
        bar.getChildren().add(keyed("Comment…", 'C'));
        return bar;
    }

    private Button keyed(String label, char letter) {
        Button button = Buttons.plain(label, () -> act(letter));
        button.setGraphic(Labels.line(String.valueOf(letter), "key-cap"));
        button.setContentDisplay(ContentDisplay.RIGHT);
        button.setMinWidth(Region.USE_COMPUTED_SIZE);
        button.setAccessibleHelp("Press " + letter);
        return button;
    }

    private void onLetter(KeyEvent key) {
        if (key.getCharacter().length() == 1 && !key.isShortcutDown() && !key.isAltDown()) {
            act(Character.toUpperCase(key.getCharacter().charAt(0)));
        }
    }

    private void onMove(KeyEvent key) {
        if ((key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.RIGHT) && !key.isAltDown()) {
            key.consume();
            item.step(key.getCode() == KeyCode.LEFT ? -1 : 1);
        } else if (key.getCode() == KeyCode.SPACE) {
            key.consume();
            double seen = page.getViewportBounds().getHeight();
            double by = 0.8 * seen / Math.max(1, item.getHeight() - seen);
            page.setVvalue(Math.clamp(page.getVvalue() + (key.isShiftDown() ? -by : by), 0, 1));
        }
    }

    private void act(char letter) {
        list.selected().ifPresent(topic -> {
            switch (letter) {
                case 'A' -> mark(topic, Comment.Stance.AGREE);
                case 'Q' -> mark(topic, Comment.Stance.ASK);
                case 'O' -> mark(topic, Comment.Stance.OBJECT);
                case 'C' -> remarking.comment(topic.item(), null);
                case 'R' ->
                    topic.remarks().reversed().stream()
                            .filter(remark -> remark.comment().says() != null)
                            .min(Comparator.comparing(remark -> !remark.waiting()))
                            .ifPresentOrElse(
                                    this::answer,
                                    () -> workspace
                                            .services()
                                            .warn("Nothing was said of this item, so there is nothing to answer."));
                default -> {}
            }
        });
    }

    private void mark(ReviewBoard.Topic topic, Comment.Stance mark) {
        if (forReviewer) {
            remarking.mark(topic.item(), mark, next(topic));
        }
    }

    private void answer(Remark remark) {
        list.selected()
                .ifPresent(topic -> remarking.answer(
                        topic.item(),
                        remark,
                        forReviewer || topic.waiting() > 1 ? topic.item().key() : next(topic)));
    }

    private String next(ReviewBoard.Topic topic) {
        return list.openAfter(list.getSelectionModel().getSelectedIndex())
                .orElse(topic.item().key());
    }

    private void pickItem(Region under) {
        Loaded now = loaded;
        if (now != null) {
            Picker.show(
                    under,
                    now.queue().titles().entrySet().stream()
                            .map(one -> new Choice<>(Key.of(one.getKey()), English.clip(one.getValue(), 140)))
                            .toList(),
                    key -> {
                        further.add(key.text());
                        wanted = key.text();
                        refresh();
                        remarking.comment(now.queue().called(key.text()), null);
                    });
        }
    }
}
