package app.metes.ui.bundle;

import app.metes.model.BadInput;
import app.metes.model.Term;
import app.metes.model.record.Evidence;
import app.metes.model.record.Revision;
import app.metes.seal.key.KeySource;
import app.metes.ui.signing.KeyFields;
import app.metes.ui.signing.SaveFlow;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Milestones;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.Passphrases;
import app.metes.workbench.bundle.FindSecrets;
import app.metes.workbench.bundle.WriteBundle;
import app.metes.workbench.next.Stage;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
        REDACT("Redact secrets"),
        INCLUDE("Include as it is"),
        WITHHOLD("Withhold");

        private final String title;

        Handling(String title) {
            this.title = title;
        }

        @Override
        public String title() {
            return title;
        }
    }

    private final Workspace workspace;
    private final FindSecrets.SecretsFound found;
    private final Map<String, FindSecrets.Unsearched> unsearched;
    private final Map<Evidence, Handling> handling = new LinkedHashMap<>();
    private final KeyFields key;
    private final CheckBox encrypt = new CheckBox("Encrypt the bundle to a passphrase");
    private final PasswordField lock = new PasswordField();
    private final PasswordField again = new PasswordField();

    private BundleSheet(Workspace workspace, FindSecrets.SecretsFound found) {
        this.workspace = workspace;
        this.found = found;
        unsearched = found.unsearched().stream()
                .collect(Collectors.toMap(file -> file.item().sha256(), file -> file));
        key = new KeyFields(workspace.services());
        Set<String> seen = new HashSet<>();
        workspace.snapshot().evidence().stream()
                .filter(item -> item.purged() == null && seen.add(item.sha256()))
                .sorted(Comparator.comparing(Evidence::name))
                .forEach(item -> {
                    FindSecrets.Unsearched file = unsearched.get(item.sha256());
                    handling.put(
                            item,
                            file == null ? Handling.REDACT : file.needed() ? Handling.INCLUDE : Handling.WITHHOLD);
                });
    }

    public static void ask(Workspace workspace) {
        workspace.run(
                "Looking for secrets in the evidence",
                progress -> new FindSecrets(workspace.engagement()).inBundle(progress),
                found -> new BundleSheet(workspace, found).show());
    }

    private void show() {
        Map<Boolean, List<Evidence>> byKind = handling.keySet().stream()
                .collect(Collectors.partitioningBy(item -> unsearched.containsKey(item.sha256())));
        VBox undecided = new VBox(6, Labels.caption("Not searched, because they are not text"));
        Layouts.addInBatches(undecided, byKind.getOrDefault(true, List.of()), 8, this::row);
        Layouts.show(undecided, !unsearched.isEmpty());
        Node texts = new VBox(
                4,
                Labels.caption("Text files have their secrets redacted"),
                SecretsPane.folded("Choose for each file…", byKind.getOrDefault(false, List.of()), this::row));
        Node passphrases = Layouts.columns(List.of(
                Layouts.labelled("Passphrase for the bundle", lock), Layouts.labelled("The same again", again)));
        encrypt.selectedProperty().subscribe(wanted -> Layouts.show(passphrases, wanted));
        Sheet sheet = new Sheet(
                        "Write the evidence bundle",
                        new SecretsPane(workspace, found, "the evidence"),
                        undecided,
                        texts,
                        key,
                        encrypt,
                        passphrases)
                .wide(640);
        workspace.services().ask(sheet.attempt("Sign and save…", key.chosen(), () -> write(sheet)));
    }

    private Node row(Evidence item) {
        FindSecrets.Unsearched file = unsearched.get(item.sha256());
        ComboBox<Handling> choice = Cells.choice(
                "Handling of " + item.name(),
                file == null ? List.of(Handling.values()) : List.of(Handling.INCLUDE, Handling.WITHHOLD),
                Handling::title);
        choice.setMinWidth(160);
        choice.setValue(handling.get(item));
        choice.valueProperty().subscribe(chosen -> handling.put(item, chosen));
        VBox words = new VBox(1, Labels.line(workspace.mask(item.name()) + " · " + item.revision()));
        if (file != null) {
            words.getChildren()
                    .add(Labels.muted(
                            file.needed() ? "It is cited. Look at it for secrets first." : "Nothing cites it."));
        }
        words.setAlignment(Pos.CENTER_LEFT);
        return Layouts.row(Layouts.growing(words), choice);
    }

    private void write(Sheet sheet) {
        if (encrypt.isSelected() && (lock.getText().isEmpty() || !lock.getText().equals(again.getText()))) {
            throw new BadInput("Type the bundle's passphrase twice, the same both times.");
        }
        if (encrypt.isSelected()) {
            Passphrases.requireLongEnough(lock.getText().toCharArray(), "bundle");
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
                                    handled(Handling.INCLUDE),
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
        new Milestones(workspace).pass(Stage.BUNDLE);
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
