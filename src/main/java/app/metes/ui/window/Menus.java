package app.metes.ui.window;

import app.metes.model.Product;
import app.metes.ui.bundle.BundleSheet;
import app.metes.ui.cases.KitFlow;
import app.metes.ui.cases.LibraryFlow;
import app.metes.ui.cases.PlanFlow;
import app.metes.ui.document.CompareFlow;
import app.metes.ui.evidence.ImportFlow;
import app.metes.ui.findings.HardenFlow;
import app.metes.ui.frame.RetestFlow;
import app.metes.ui.review.ReplyFlow;
import app.metes.ui.search.Palette;
import app.metes.ui.signing.DecisionsFlow;
import app.metes.ui.signing.LetterFlow;
import app.metes.ui.signing.NewKeySheet;
import app.metes.ui.signing.TrustSheet;
import app.metes.ui.signoff.BriefFlow;
import app.metes.ui.signoff.Deliverables;
import app.metes.ui.signoff.FirmSheet;
import app.metes.ui.upkeep.CopyFlow;
import app.metes.ui.upkeep.ErasureFlow;
import app.metes.ui.upkeep.MergeFlow;
import app.metes.ui.upkeep.RecoveryFlow;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Saving;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;

/** The menu bar. Its items are also the actions that search finds, so the two cannot differ. */
final class Menus {
    static final KeyCombination SEARCH = KeyCombination.valueOf("Shortcut+K");
    private static final boolean MAC = System.getProperty("os.name", "").startsWith("Mac");

    private final WindowServices services;
    private final Documents documents;
    private final MainWindow window;
    private final MenuBar bar = new MenuBar();

    Menus(WindowServices services, Documents documents, MainWindow window) {
        this.services = services;
        this.documents = documents;
        this.window = window;
        bar.setUseSystemMenuBar(true);
        bar.getMenus().addAll(file(), edit(), assess(), view(), go(), help());
    }

    MenuBar bar() {
        return bar;
    }

    void search() {
        window.workspace().ifPresent(workspace -> Palette.open(workspace, commands()));
    }

    void changeAuthor() {
        TextField name = Inputs.line(services.author(), "A name or a role");
        services.ask(new Sheet(
                        "Your name",
                        Layouts.labelled("Name", name),
                        Labels.muted("The history and your judgements carry it from now on."))
                .confirm(
                        "Use this name",
                        Inputs.filled(name),
                        () -> services.changeAuthor(name.getText().strip())));
    }

    private Menu file() {
        return new Menu(
                "_File",
                null,
                item("New engagement…", "Shortcut+N", () -> documents.create(List.of())),
                item("Open…", "Shortcut+O", documents::choose),
                item("Compare two issues…", "", () -> new CompareFlow(services, null).choose()),
                item("Close", "Shortcut+W", documents::close),
                new SeparatorMenuItem(),
                changing("Import evidence…", "Shortcut+I", ImportFlow::choose),
                changing("Import a folder…", "", ImportFlow::chooseFolder),
                changing("Paste as evidence…", "Shortcut+Shift+V", ImportFlow::paste),
                changing("Merge a colleague's copy…", "", workspace -> new MergeFlow(workspace).choose()),
                new SeparatorMenuItem(),
                reading("Save a copy…", "Shortcut+Shift+S", workspace -> new CopyFlow(workspace, documents).choose()),
                reading(
                        "Check the file for damage",
                        "",
                        workspace -> new RecoveryFlow(services, documents).check(workspace)),
                item("Recover a damaged file…", "", () -> new RecoveryFlow(services, documents).choose()),
                new SeparatorMenuItem(),
                changing("Purge all evidence…", "", workspace -> new ErasureFlow(workspace).purgeAll()),
                changing("Mask a secret…", "", workspace -> new ErasureFlow(workspace).maskSecret()),
                changing("Blank a secret typed by mistake…", "", workspace -> new ErasureFlow(workspace).blankSecret()),
                reading("Save the deletion record…", "", workspace -> new ErasureFlow(workspace).exportRecord()),
                new SeparatorMenuItem(),
                item(MAC ? "Quit Metes" : "Quit", "Shortcut+Q", window::quit));
    }

    private Menu edit() {
        boolean windows = System.getProperty("os.name", "").startsWith("Windows");
        return new Menu(
                "_Edit",
                null,
                stepping("Undo", "Shortcut+Z", Workspace::undo),
                stepping("Redo", windows ? "Shortcut+Y" : "Shortcut+Shift+Z", Workspace::redo),
                new SeparatorMenuItem(),
                reading("Search…", SEARCH.getName(), _ -> search()),
                new SeparatorMenuItem(),
                item("Your name…", "", this::changeAuthor),
                changing("Your firm…", "", FirmSheet::ask),
                item("Spelling…", "", services.speller()::choose));
    }

    private Menu assess() {
        return new Menu(
                "_Assessment",
                null,
                reading("Write the collect-only kit…", "", KitFlow::collectOnly),
                reading("Write the request list…", "", KitFlow::request),
                changing("Plan the tests…", "", PlanFlow::open),
                issuing("Write the letter of authority…", "", workspace -> new LetterFlow(workspace).write(null)),
                changing("Record the owner's decisions…", "", DecisionsFlow::open),
                reading("Write the run kit…", "", KitFlow::write),
                reading("Write the fix…", "", HardenFlow::open),
                changing("Start a retest…", "", RetestFlow::open),
                new SeparatorMenuItem(),
                issuing("Sign the assessment…", "", workspace -> new Deliverables(workspace).sign()),
                reading("Save a draft PDF…", "Shortcut+Shift+P", workspace -> new Deliverables(workspace).draft()),
                issuing("Write a brief for customers…", "", workspace -> new BriefFlow(workspace).open()),
                issuing("Write the evidence bundle…", "", BundleSheet::ask),
                changing("Merge a reviewer's reply…", "", workspace -> new ReplyFlow(workspace).choose()),
                changing("File a countersigned copy…", "", workspace -> new LetterFlow(workspace).file()),
                new SeparatorMenuItem(),
                reading("Import a test library…", "", LibraryFlow::importFile),
                reading("Export the test library…", "", LibraryFlow::export),
                item("Make a signing key…", "", () -> NewKeySheet.ask(services, _ -> {})),
                item("Trusted certificates…", "", () -> new TrustSheet(services, documents::checkAgain).ask()));
    }

    private Menu view() {
        return new Menu(
                "_View",
                null,
                viewing("Show or hide the why pane", "Shortcut+Shift+Y", WorkspaceView::toggleWhy),
                item(
                        "Switch between light and dark",
                        "Shortcut+Shift+D",
                        () -> window.use(window.theme() == Theme.DARK ? Theme.LIGHT : Theme.DARK)));
    }

    private Menu go() {
        Menu menu = new Menu(
                "_Go",
                null,
                viewing("Back", MAC ? "Shortcut+Open Bracket" : "Alt+Left", WorkspaceView::back),
                viewing("Forward", MAC ? "Shortcut+Close Bracket" : "Alt+Right", WorkspaceView::forward),
                viewing("Next pane", "F6", WorkspaceView::focusNextPart),
                new SeparatorMenuItem());
        for (ScreenId destination : ScreenId.values()) {
            String keys = switch (destination) {
                case SIGN_OFF -> "Shortcut+0";
                case REVIEW -> "Shortcut+Shift+R";
                case HISTORY -> "Shortcut+Shift+H";
                default -> destination.ordinal() < 9 ? "Shortcut+" + (destination.ordinal() + 1) : "";
            };
            menu.getItems().add(viewing(destination.title(), keys, view -> view.jumpTo(destination)));
        }
        return menu;
    }

    private Menu help() {
        return new Menu(
                "_Help",
                null,
                item("What the words mean", "F1", () -> services.ask(Glossary.sheet())),
                item(
                        "About Metes",
                        "",
                        () -> services.ask(new Sheet(
                                        Product.NAME_AND_VERSION,
                                        Labels.body(
                                                "A workbench for bounded escape-resistance assessments of sandboxes. It records and judges. It holds no exploit and opens no network connection."),
                                        Labels.muted("Apache License 2.0"))
                                .closeOnly())));
    }

    private List<Command> commands() {
        return bar.getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> item.getText() != null && !item.isDisable() && !SEARCH.equals(item.getAccelerator()))
                .map(item -> new Command(item.getText(), item::fire))
                .toList();
    }

    private static MenuItem item(String label, String keys, Runnable action) {
        MenuItem item = new MenuItem(label);
        item.setOnAction(_ -> action.run());
        if (!keys.isEmpty()) {
            item.setAccelerator(KeyCombination.valueOf(keys));
        }
        return item;
    }

    private MenuItem viewing(String label, String keys, Consumer<WorkspaceView> action) {
        MenuItem item = item(
                label,
                keys,
                () -> Optional.ofNullable(window.viewProperty().getValue()).ifPresent(action));
        item.disableProperty().bind(window.viewProperty().map(_ -> false).orElse(true));
        return item;
    }

    private MenuItem reading(String label, String keys, Consumer<Workspace> action) {
        return viewing(label, keys, view -> action.accept(view.workspace()));
    }

    /** A working copy's marks can be undone too. */
    private MenuItem stepping(String label, String keys, Consumer<Workspace> action) {
        MenuItem item = reading(label, keys, action);
        item.disableProperty()
                .bind(window.viewProperty()
                        .flatMap(view -> view.workspace().savingProperty())
                        .map(saving -> saving == Saving.READ_ONLY || saving == Saving.LOST)
                        .orElse(true));
        return item;
    }

    /** What only the assessor signs. */
    private MenuItem issuing(String label, String keys, Consumer<Workspace> action) {
        MenuItem item = reading(label, keys, action);
        item.disableProperty()
                .bind(window.viewProperty()
                        .map(view -> view.workspace().engagement().isUnderReview())
                        .orElse(true));
        return item;
    }

    private MenuItem changing(String label, String keys, Consumer<Workspace> action) {
        MenuItem item = reading(label, keys, action);
        item.disableProperty()
                .bind(window.viewProperty()
                        .flatMap(view -> view.workspace().readOnlyProperty())
                        .orElse(true));
        return item;
    }
}
