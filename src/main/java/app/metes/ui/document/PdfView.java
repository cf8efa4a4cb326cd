package app.metes.ui.document;

import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.handover.PreviewPdf;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The pages of a PDF. Only those in view are drawn, each in the background. */
public final class PdfView extends StackPane {
    private static final double WIDEST_PAGE = 940;
    private static final double MARGIN = 24;
    private static final double A4_WIDTH = 595;
    private static final int PAGES_KEPT = 6;

    private final WindowServices services;
    private final ListView<Integer> list = Layouts.styled(new ListView<>(), "edge-to-edge");
    private final Label message = Labels.muted("Laying out the pages…");
    private final SequencedMap<Integer, Image> drawn = new LinkedHashMap<>();
    private final Set<PageCell> cells = Collections.newSetFromMap(new WeakHashMap<>());
    private final DoubleBinding pageWidth =
            Bindings.createDoubleBinding(() -> Math.clamp(getWidth() - 2 * MARGIN, 200, WIDEST_PAGE), widthProperty());
    private final Set<Integer> current = new HashSet<>();
    private @Nullable PreviewPdf pdf;
    private double aspect = Math.sqrt(2);
    private boolean drawing;

    public PdfView(WindowServices services) {
        this.services = services;
        setId("pdf");
        setMinSize(0, 0);
        list.setAccessibleText("Pages of the PDF");
        list.setPlaceholder(message);
        list.setCellFactory(_ -> new PageCell());
        list.fixedCellSizeProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> Math.ceil(pageWidth.get() * aspect + 16), pageWidth, list.getItems()));
        getChildren().add(list);
        pageWidth.addListener((_, _, _) -> {
            current.clear();
            drawNext();
        });
    }

    /** Shows a PDF over the window. */
    public static void ask(WindowServices services, String title, byte[] bytes) {
        PdfView view = new PdfView(services);
        view.setPrefHeight(900);
        Sheet sheet = new Sheet(title, view).wide(900).closeOnly().stretching();
        sheet.closedProperty().subscribe(view::close);
        services.ask(sheet);
        view.show(bytes, title);
    }

    /** The pages in view stay until their successors are drawn, so that a live preview does not flicker. */
    public void show(byte[] bytes, String name) {
        record Loaded(PreviewPdf pdf, int pages) {}
        services.jobs()
                .start(
                        "",
                        _ -> {
                            PreviewPdf opened = new PreviewPdf(bytes, name);
                            return new Loaded(opened, opened.pageCount());
                        },
                        loaded -> {
                            close();
                            pdf = loaded.pdf();
                            current.clear();
                            if (list.getItems().size() != loaded.pages()) {
                                list.getItems()
                                        .setAll(IntStream.range(0, loaded.pages())
                                                .boxed()
                                                .toList());
                            }
                            drawNext();
                        },
                        failure -> say(WindowServices.describe(failure)));
    }

    /** Shows words in place of pages. */
    public void say(String text) {
        close();
        list.getItems().clear();
        message.setText(text);
    }

    public void close() {
        PreviewPdf old = pdf;
        pdf = null;
        if (old != null) {
            services.run(
                    "",
                    _ -> {
                        old.close();
                        return old;
                    },
                    _ -> {});
        }
    }

    private void drawNext() {
        PreviewPdf source = pdf;
        Optional<Integer> next = cells.stream()
                .filter(cell -> !cell.isEmpty()
                        && cell.isVisible()
                        && cell.getParent() != null
                        && cell.getParent().isVisible())
                .map(PageCell::getItem)
                .filter(page -> !current.contains(page))
                .min(Comparator.naturalOrder());
        if (drawing || source == null || next.isEmpty() || getScene() == null) {
            return;
        }
        drawing = true;
        int page = next.get();
        current.add(page);
        double scale = pageWidth.get() * getScene().getWindow().getOutputScaleX() / A4_WIDTH;
        services.jobs().start("", _ -> image(source.page(page, scale)), image -> keep(page, image), failure -> {
            drawing = false;
            if (source == pdf) {
                services.fail(failure);
            }
            drawNext();
        });
    }

    private void keep(int page, Image image) {
        drawing = false;
        drawn.putLast(page, image);
        if (drawn.size() > Math.max(PAGES_KEPT, cells.size())) {
            current.remove(drawn.pollFirstEntry().getKey());
        }
        double shape = image.getHeight() / image.getWidth();
        if (page == 0 && Math.abs(shape - aspect) > 0.01) {
            aspect = shape;
            list.getItems().setAll(List.copyOf(list.getItems()));
        }
        cells.forEach(PageCell::showPage);
        drawNext();
    }

    private static Image image(PreviewPdf.Page page) {
        WritableImage image = new WritableImage(page.width(), page.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        page.width(),
                        page.height(),
                        PixelFormat.getIntArgbInstance(),
                        page.argb(),
                        0,
                        page.width());
        return image;
    }

    private final class PageCell extends ListCell<Integer> {
        private final ImageView picture = new ImageView();
        private final StackPane paper = Layouts.styled(new StackPane(picture), "paper");

        PageCell() {
            cells.add(this);
            setPrefWidth(0);
            picture.setPreserveRatio(true);
            picture.fitWidthProperty().bind(pageWidth);
            picture.fitHeightProperty().bind(list.fixedCellSizeProperty().subtract(14));
            paper.prefWidthProperty().bind(pageWidth);
            paper.prefHeightProperty().bind(list.fixedCellSizeProperty().subtract(16));
            paper.setMinSize(0, 0);
            paper.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        }

        @Override
        protected void updateItem(@Nullable Integer page, boolean empty) {
            super.updateItem(page, empty);
            setGraphic(empty ? null : paper);
            setAccessibleText(
                    page == null
                            ? null
                            : "Page " + (page + 1) + " of " + list.getItems().size());
            showPage();
            Platform.runLater(PdfView.this::drawNext);
        }

        void showPage() {
            picture.setImage(isEmpty() ? null : drawn.get(getItem()));
        }
    }
}
