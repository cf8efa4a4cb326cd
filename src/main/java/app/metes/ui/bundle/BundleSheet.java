package app.metes.ui.bundle;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Term;
import app.metes.model.record.Evidence;
import app.metes.model.record.Revision;
import app.metes.seal.key.KeySource;
import app.metes.ui.signing.KeyFields;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.bundle.FindSecrets;
import app.metes.workbench.bundle.WriteBundle;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.PasswordField;
import javafx.scene.layout.VBox;

/** Shows the secrets in the evidence, lets each item be included, redacted or withheld, and writes the bundle. */
public final class BundleSheet {
    private enum Handling implements Term {
        INCLUDE,
        REDACT,
        WITHHOLD
    }

    private static final int SECRETS_NAMED = 3;

    private final Workspace workspace;
    private final Map<String, List<FindSecrets.Found>> secrets;
    private final Map<Evidence, Handling> handling = new LinkedHashMap<>();
    private final KeyFields key;
    private final CheckBox encrypt = new CheckBox("Encrypt the bundle to a passphrase");
    private final PasswordField lock = new PasswordField();
    private final PasswordField again = new PasswordField();

    private BundleSheet(Workspace workspace, List<FindSecrets.Found> found) {
        this.workspace = workspace;
        secrets = found.stream()
                .collect(Collectors.groupingBy(secret -> secret.item().sha256()));
        key = new KeyFields(workspace.services());
        workspace.snapshot().evidence().stream()
                .filter(item -> item.purged() == null)
                .sorted(Comparator.comparing((Evidence item) -> !secrets.containsKey(item.sha256()))
                        .thenComparing(Evidence::name))
                .forEach(item -> handling.put(item, Handling.INCLUDE));
    }

    public static void ask(Workspace workspace) {
        workspace.run(
                "Looking for secrets in the evidence",
                progress -> new FindSecrets(workspace.engagement()).run(progress),
                found -> new BundleSheet(workspace, found).show());
    }

    private void show() {
        VBox items = new VBox(6);
        Layouts.addInBatches(items, List.copyOf(handling.keySet()), Math.clamp(secrets.size(), 4, 12), this::row);
        Node passphrases = Layouts.columns(List.of(
                Layouts.labelled("Passphrase for the bundle", lock), Layouts.labelled("The same again", again)));
        encrypt.selectedProperty().subscribe(wanted -> Layouts.show(passphrases, wanted));
        Node finding = secrets.isEmpty()
                ? Layouts.marked(
                        Mark.info("Note"),
                        Labels.body("No secret was recognised in the evidence. It may still hold some."))
                : Layouts.marked(
                        Mark.warning("Warning"),
                        Labels.body(
                                "Secrets were found in " + English.count(secrets.size(), "item")
                                        + ". An included item keeps its secrets. If you redact or withhold it, a reviewer may be unable to check some verdicts. The bundle says which."));
        Sheet sheet = new Sheet("Write the evidence bundle", finding, items, key, encrypt, passphrases).wide(640);
        workspace.services().ask(sheet.attempt("Sign and save…", key.chosen(), () -> write(sheet)));
    }

    private Node row(Evidence item) {
        List<FindSecrets.Found> found = secrets.getOrDefault(item.sha256(), List.of());
        ComboBox<Handling> choice = Cells.choice(
                "Handling of " + item.name(),
                found.isEmpty() ? List.of(Handling.INCLUDE, Handling.WITHHOLD) : List.of(Handling.values()),
                Handling::title);
        choice.setMinWidth(120);
        choice.valueProperty().subscribe(chosen -> handling.put(item, chosen));
        VBox words = new VBox(1, Labels.line(item.name() + " · " + item.revision()));
        if (!found.isEmpty()) {
            String names = found.stream()
                    .limit(SECRETS_NAMED)
                    .map(secret -> secret.name() + " (line " + secret.line() + ")")
                    .collect(Collectors.joining(", "));
            words.getChildren()
                    .add(Tone.WARNING.colour(Labels.body(names
                            + (found.size() > SECRETS_NAMED
                                    ? " and " + (found.size() - SECRETS_NAMED) + " more"
                                    : ""))));
        }
        words.setAlignment(Pos.CENTER_LEFT);
        return Layouts.row(Layouts.growing(words), choice);
    }

    private void write(Sheet sheet) {
        if (encrypt.isSelected() && (lock.getText().isEmpty() || !lock.getText().equals(again.getText()))) {
            throw new BadInput("Type the bundle's passphrase twice, the same both times.");
        }
        KeySource source = key.source();
        WindowServices services = workspace.services();
        services.files()
                .saveAs("Save the bundle", workspace.title() + " bundle", encrypt.isSelected() ? ".zip.gpg" : ".zip")
                .ifPresent(path -> new SaveFlow(services, workspace.engagement())
                        .confirm(path, OutputFiles.Type.BUNDLE, out -> {
                            WriteBundle.Request request = new WriteBundle.Request(
                                    out,
                                    source,
                                    workspace.revision().map(Revision::key).orElse(null),
                                    handled(Handling.WITHHOLD),
                                    handled(Handling.REDACT),
                                    Map.of(),
                                    encrypt.isSelected() ? lock.getText().toCharArray() : null);
                            workspace.attempt(
                                    sheet,
                                    "Writing the bundle",
                                    progress -> new WriteBundle(workspace.engagement()).run(request, progress),
                                    this::tell);
                        }));
    }

    private void tell(WriteBundle.Written written) {
        String done = "Wrote " + written.path().getFileName();
        if (written.notes().isEmpty()) {
            workspace.services().tell(done + ".");
        } else {
            workspace.services().ask(new Sheet(done, Layouts.points("Worth knowing", written.notes())).closeOnly());
        }
    }

    private List<Evidence> handled(Handling way) {
        return handling.keySet().stream()
                .filter(item -> handling.get(item) == way)
                .toList();
    }
}
