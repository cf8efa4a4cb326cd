package app.metes.ui.workspace;

import app.metes.ui.widget.Cells;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.workbench.spelling.Dictionaries;
import app.metes.workbench.spelling.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;

/** The dictionary that the user has chosen, read when it is first wanted. */
public final class Speller {
    private static final String SETTING = "spelling";
    private static final String OFF = "off";

    private final WindowServices services;
    private @Nullable CompletableFuture<Optional<Spelling>> loaded;

    Speller(WindowServices services) {
        this.services = services;
    }

    /** Asks the dictionary in the background. With none, nothing is answered. */
    public <T> void ask(Function<Spelling, T> question, Consumer<T> answered) {
        String name = services.settings().text(SETTING).orElse(null);
        if (OFF.equals(name)) {
            return;
        }
        if (loaded == null) {
            CompletableFuture<Optional<Spelling>> loading = new CompletableFuture<>();
            loaded = loading;
            services.jobs().start("", _ -> dictionaries().open(name), loading::complete, failure -> {
                loading.complete(Optional.empty());
                services.fail(failure);
            });
        }
        CompletableFuture<Optional<Spelling>> spelling = loaded;
        services.run("", _ -> spelling.join().map(question), answer -> answer.ifPresent(answered));
    }

    /** Asks which dictionary to use. */
    public void choose() {
        services.run("", _ -> dictionaries().installed().keySet(), names -> {
            ComboBox<String> choice = Cells.choice(
                    "Dictionary",
                    Stream.of(List.of(""), names, List.of(OFF))
                            .flatMap(Collection::stream)
                            .toList(),
                    name -> switch (name) {
                        case "" -> "English, if one is installed";
                        case OFF -> "Do not check spelling";
                        default -> name;
                    });
            choice.setValue(services.settings().text(SETTING).orElse(""));
            services.ask(new Sheet(
                            "Spelling",
                            Layouts.labelled("Dictionary", choice),
                            Labels.muted((names.isEmpty() ? "No dictionary is installed. " : "")
                                    + "To add a Hunspell dictionary, put its .aff and .dic files in this folder:"),
                            Labels.code(dictionaries().folder().toString()))
                    .confirm("Use this", () -> {
                        loaded = null;
                        services.remember(settings -> settings.set(SETTING, choice.getValue()));
                    }));
        });
    }

    private Dictionaries dictionaries() {
        return new Dictionaries(services.settings().folder());
    }
}
