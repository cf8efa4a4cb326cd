package app.metes.ui.signing;

import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Asks where to save an output. Where that would replace a file worth keeping, it says why and asks again. */
public record SaveFlow(WindowServices services, @Nullable Engagement engagement) {
    /** @param name words for the file's name */
    public void ask(String title, String name, OutputFiles.Type type, Consumer<OutputFiles.Target> save) {
        services.files().saveAs(title, name, type.extension()).ifPresent(path -> confirm(path, type, save));
    }

    public void confirm(Path path, OutputFiles.Type type, Consumer<OutputFiles.Target> save) {
        services.run(
                "",
                _ -> OutputFiles.objection(path, type, engagement),
                objection -> objection.ifPresentOrElse(
                        why -> services.ask(new Sheet(
                                        "Replace " + path.getFileName() + "?",
                                        Layouts.marked(
                                                Mark.warning("Warning"),
                                                Labels.body(why + " If you replace it, it is lost.")))
                                .confirm("Replace it", () -> save.accept(new OutputFiles.Target(path, true)))),
                        () -> save.accept(OutputFiles.Target.of(path))));
    }
}
