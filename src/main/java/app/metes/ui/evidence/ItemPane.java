package app.metes.ui.evidence;

import app.metes.model.fact.Place;
import app.metes.model.record.Evidence;
import app.metes.model.record.Purge;
import app.metes.report.print.Images;
import app.metes.ui.document.PdfView;
import app.metes.ui.form.Parts;
import app.metes.ui.form.RecordWording;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.StagedLayout;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Work;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.ReadEvidence;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One item of evidence, in the viewer that suits it, beside its provenance. */
final class ItemPane extends HBox {
    private static final int LARGEST_DOCUMENT = 64 << 20;

    private final Workspace workspace;
    private final ProvenanceForm provenance;
    private final TextPane text;
    private final StackPane content = Layouts.growing(new StackPane());
    private @Nullable PdfView pdf;
    private String opened = "";
    private Place wanted = Place.WHOLE_FILE;

    ItemPane(Workspace workspace) {
        this.workspace = workspace;
        provenance = new ProvenanceForm(workspace);
        Node side = Layouts.styled(Parts.page(provenance.form().unfolding()), "provenance");
        text = new TextPane(
                workspace,
                Buttons.icon(
                        "Show or hide the provenance", Feather.SIDEBAR, () -> Layouts.show(side, !side.isVisible())));
        content.setMinSize(0, 0);
        content.setPrefWidth(0);
        content.getChildren().addListener((ListChangeListener<Node>) _ -> {
            if (!content.getChildren().contains(text)) {
                Layouts.show(side, true);
            }
        });
        getChildren().addAll(content, side);
    }

    static boolean isDocument(Evidence item) {
        return item.name().toLowerCase(Locale.ROOT).endsWith(".pdf") || Images.isImage(item);
    }

    Optional<Evidence> shown() {
        return provenance.form().record();
    }

    void show(String label) {
        wanted = Place.WHOLE_FILE;
        provenance.form().show(label);
        refresh();
    }

    void refresh() {
        provenance.form().refresh();
        shown().ifPresent(item -> {
            String state = item.sha256() + " " + item.purged();
            if (!state.equals(opened)) {
                opened = state;
                open(item);
            }
            text.refresh(item);
        });
    }

    void jumpTo(Place place) {
        wanted = place;
        if (content.getChildren().contains(text) && place.line() > 0) {
            text.jumpTo(LineRange.of(place));
        }
    }

    void onKey(KeyEvent key) {
        if (content.getChildren().contains(text)) {
            text.onKey(key);
        }
    }

    private void open(Evidence item) {
        if (pdf != null) {
            pdf.close();
            pdf = null;
        }
        Purge purge = item.purged();
        String name = item.name().toLowerCase(Locale.ROOT);
        ReadEvidence reader = new ReadEvidence(workspace.engagement());
        content.getChildren().clear();
        if (purge != null) {
            say(
                    Feather.TRASH_2,
                    "Purged",
                    RecordWording.joined(RecordWording.time(purge.at()), purge.by(), purge.reason())
                            + "\nIts digest stays, and the verdicts that depended on it are frozen.");
        } else if (item.size() <= LARGEST_DOCUMENT && name.endsWith(".pdf")) {
            load(_ -> bytes(reader, item), bytes -> {
                pdf = new PdfView(workspace.services());
                pdf.show(bytes, item.name());
                content.getChildren().setAll(pdf);
            });
        } else if (item.size() <= LARGEST_DOCUMENT && Images.isImage(item)) {
            load(
                    _ -> PictureView.read(workspace, item),
                    image -> content.getChildren().setAll(new PictureView(workspace, item, image)));
        } else {
            load(_ -> reader.lineCount(item), count -> showText(item, reader, count));
        }
    }

    private void showText(Evidence item, ReadEvidence reader, long count) {
        if (count == 0) {
            say(Feather.FILE, "This file cannot be shown here", "It is kept byte for byte, and can be cited whole.");
            return;
        }
        text.show(item, reader, count);
        String asked = opened;
        StagedLayout.later(content, () -> {
            if (asked.equals(opened)) {
                content.getChildren().setAll(text);
                text.applyCss();
                layout();
                jumpTo(wanted);
            }
        });
    }

    /** An answer for an item that is no longer shown is dropped. */
    private <T> void load(Work<T> work, Consumer<T> done) {
        String asked = opened;
        workspace.load(
                work,
                result -> {
                    if (asked.equals(opened)) {
                        done.accept(result);
                    }
                },
                failure -> {
                    if (asked.equals(opened)) {
                        say(Feather.ALERT_TRIANGLE, "This file cannot be shown", WindowServices.describe(failure));
                    }
                });
    }

    private void say(Feather icon, String title, String explanation) {
        content.getChildren().setAll(new EmptyState(icon, title, explanation));
    }

    private static byte[] bytes(ReadEvidence reader, Evidence item) throws IOException {
        try (InputStream stream = reader.open(item)) {
            return stream.readAllBytes();
        }
    }
}
