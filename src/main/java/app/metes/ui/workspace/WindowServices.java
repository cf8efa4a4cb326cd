package app.metes.ui.workspace;

import app.metes.model.BadInput;
import app.metes.model.Remedy;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Sheet;
import app.metes.ui.widget.StagedLayout;
import app.metes.ui.widget.Tone;
import app.metes.workbench.Engagement;
import app.metes.workbench.handover.TrustedCertificates;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** What one window offers whatever is open in it: background work, messages, questions, files and settings. */
public final class WindowServices {
    private static final System.Logger LOG = System.getLogger(WindowServices.class.getName());

    private final Settings settings;
    private final FileDialogs files;
    private final StringProperty author;
    private final Jobs jobs = new Jobs();
    private final Speller speller = new Speller(this);
    private final ObjectProperty<@Nullable Notice> notice = new SimpleObjectProperty<>();
    private final ObservableList<Sheet> sheets = FXCollections.observableArrayList();

    public WindowServices(Settings settings, FileDialogs files) {
        this.settings = settings;
        this.files = files;
        author = new SimpleStringProperty(settings.text("author").orElseGet(Engagement::defaultAuthor));
    }

    /** A failure in words for the user. */
    public static String describe(Throwable failure) {
        return switch (failure) {
            case BadInput bad -> bad.describe(WindowServices::advise);
            case CancellationException _ -> "Cancelled.";
            case UncheckedIOException wrapped when wrapped.getCause() != null -> describe(wrapped.getCause());
            case FileSystemException io when io.getFile() != null -> describe(BadInput.of(Path.of(io.getFile()), io));
            case IOException io -> "A file could not be read or written: " + io.getMessage();
            default -> {
                LOG.log(System.Logger.Level.ERROR, "Unexpected failure", failure);
                yield "Metes did not finish, because of an internal error:  " + failure;
            }
        };
    }

    /** A remedy in terms of the window's own fields and menus. */
    public static String advise(Remedy remedy) {
        return switch (remedy) {
            case GIVE_ZONE -> "Give its time zone under Zone, such as UTC.";
            case GIVE_REGION -> "Give its region under Zone, such as Europe/London.";
            case GIVE_OFFSET -> "Give the offset under Zone, such as +01:00.";
            case GIVE_DATE -> "Give its date under First day.";
            case GIVE_DATE_AND_ZONE -> "Give its date under First day, and its time zone under Zone.";
            case KEEP_UNREAD -> "To keep it unread, choose \"attachment\" as its Format.";
            case DETECT_FORMAT -> "Choose no Format, to have it detected.";
            case GIVE_MAPPING -> "Keep it as an attachment, and map its columns on the Evidence screen.";
            case VERIFY_ENGAGEMENT -> "File › Check the file for damage says what is damaged.";
            case RECOVER_ENGAGEMENT -> "File › Recover a damaged file saves all that can be read.";
            default -> remedy.advice();
        };
    }

    public <T> Job<T> run(String title, Work<T> work, Consumer<T> done) {
        return jobs.start(title, work, done, this::fail);
    }

    /** Works on the answer to a sheet. Success closes it, a failure is shown in it, and cancelling it stops the work. */
    public <T> void attempt(Sheet sheet, String title, Work<T> work, Consumer<T> done) {
        sheet.startWorking(title);
        Job<T> job = jobs.start(
                title,
                work,
                result -> {
                    sheet.close();
                    done.accept(result);
                },
                failure -> sheet.refuse(describe(failure)));
        sheet.closedProperty().subscribe(job::stop);
    }

    public String author() {
        return author.get();
    }

    public ReadOnlyStringProperty authorProperty() {
        return author;
    }

    public void changeAuthor(String name) {
        author.set(name);
        remember(stored -> stored.set("author", name));
    }

    public void tell(String text, Command... actions) {
        notice.set(new Notice(Tone.GOOD, text, List.of(actions)));
    }

    public void warn(String text, Command... actions) {
        notice.set(new Notice(Tone.WARNING, text, List.of(actions)));
    }

    public void fail(Throwable failure, Command... actions) {
        Tone tone = failure instanceof CancellationException ? Tone.NEUTRAL : Tone.BAD;
        notice.set(new Notice(tone, describe(failure), List.of(actions)));
    }

    public void ask(Sheet sheet) {
        notice.set(null);
        sheets.add(sheet);
        sheet.closedProperty().subscribe(() -> sheets.remove(sheet));
    }

    /** Changes a setting, and stores it in the background. */
    public void remember(Consumer<Settings> change) {
        change.accept(settings);
        run(
                "",
                _ -> {
                    settings.write();
                    return settings;
                },
                _ -> {});
    }

    public Settings settings() {
        return settings;
    }

    public TrustedCertificates trusted() {
        return new TrustedCertificates(settings.folder());
    }

    /** Whether no work is left, in the background or in building a screen. */
    public boolean isIdle() {
        return jobs.unfinishedProperty().get() == 0 && StagedLayout.isDone();
    }

    public Speller speller() {
        return speller;
    }

    public FileDialogs files() {
        return files;
    }

    public Jobs jobs() {
        return jobs;
    }

    public ObjectProperty<@Nullable Notice> noticeProperty() {
        return notice;
    }

    /** The open sheets, the front one last. */
    public ObservableList<Sheet> sheets() {
        return sheets;
    }
}
