package app.metes.ui.start;

import app.metes.ui.cases.KitFlow;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Opener;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.Engagement;
import app.metes.workbench.UserFolder;
import app.metes.workbench.sample.BuildSamples;
import app.metes.workbench.sample.SampleEngagement;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Starting or opening an engagement, the recent files, and the samples. */
public final class StartPage extends StackPane {
    private final WindowServices services;
    private final Opener opener;

    public StartPage(WindowServices services, Opener opener) {
        this.services = services;
        this.opener = opener;
        VBox name = new VBox(
                2,
                Labels.line("Metes", "product-name"),
                Labels.body(
                        "What a sandbox was shown to hold, what was not examined, and which decision the evidence supports.",
                        "muted",
                        "claim"));
        Node actions = Layouts.columns(List.of(
                action(
                        Feather.PACKAGE,
                        "Collect from a sandbox",
                        "Writes a kit that only reads. Drop its result here to start.",
                        () -> KitFlow.collectOnly(services)),
                action(
                        Feather.PLUS,
                        "New engagement",
                        "Needs only a title and your name.",
                        () -> opener.create(List.of())),
                action(Feather.FOLDER, "Open", "An engagement, bundle or signed PDF.", opener::choose),
                action(
                        Feather.EYE,
                        "Look at a configuration",
                        "Or drop one here, to see what it exposes.",
                        () -> services.files()
                                .open("Choose a configuration file")
                                .ifPresent(opener::open))));
        GridPane lists = Layouts.columns(List.of(recent(), samples()));
        lists.setHgap(24);
        VBox page = Layouts.styled(new VBox(name, actions, lists), "start-page");
        ScrollPane scroller = Layouts.scrolling(new StackPane(page));
        scroller.setFitToHeight(true);
        getChildren().add(scroller);
    }

    private static Node action(Ikon icon, String title, String detail, Runnable run) {
        VBox content = new VBox(4, new FontIcon(icon), Labels.heading(title), Labels.muted(detail));
        return Layouts.styled(Buttons.tile(title, content, run), "outlined", "start-action");
    }

    private Node recent() {
        VBox list = list("Recent");
        for (Path path : services.settings().recent()) {
            String name = String.valueOf(path.getFileName());
            Label folder = Labels.line(String.valueOf(path.getParent()), "muted");
            folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            list.getChildren()
                    .add(Buttons.tile(name, new VBox(1, Labels.line(name, "strong"), folder), () -> opener.open(path)));
        }
        if (services.settings().recent().isEmpty()) {
            list.getChildren().add(Labels.muted("The files that you open will be listed here."));
        }
        return list;
    }

    private Node samples() {
        VBox list = list("Samples, all fictional");
        for (SampleEngagement sample : SampleEngagement.values()) {
            VBox words = new VBox(1, Labels.line(sample.title(), "strong"), Labels.muted(sample.summary()));
            list.getChildren().add(Buttons.tile(sample.title(), words, () -> openSample(sample)));
        }
        return list;
    }

    /** A sample is built once in the user's own folder, or where they choose if that cannot be written. */
    private void openSample(SampleEngagement sample) {
        Path folder = services.settings().folder().resolve("samples");
        services.jobs()
                .start(
                        "",
                        _ -> UserFolder.canWriteIn(folder),
                        writable -> {
                            if (writable) {
                                openSample(sample, folder.resolve(sample.id() + ".metes"));
                            } else {
                                askWhere(sample);
                            }
                        },
                        _ -> askWhere(sample));
    }

    private void askWhere(SampleEngagement sample) {
        services.files().saveAs("Save the sample", sample.id(), ".metes").ifPresent(file -> openSample(sample, file));
    }

    private void openSample(SampleEngagement sample, Path file) {
        opener.enter(
                "Preparing the sample",
                progress -> {
                    if (!Files.exists(file)) {
                        new BuildSamples().build(sample, file, progress);
                    }
                    return Engagement.open(file);
                },
                _ -> {});
    }

    private static VBox list(String title) {
        return Layouts.styled(new VBox(2, Labels.caption(title)), "start-list");
    }
}
