package app.metes.ui.cases;

import app.metes.kit.Proposal;
import app.metes.kit.Proposals;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Case;
import app.metes.model.record.Revision;
import app.metes.ui.form.Parts;
import app.metes.ui.form.RecordWording;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.kit.FirmLibrary;
import app.metes.workbench.kit.ProposeCases;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.collections.SetChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The proposed tests, each with a tick, and the listener's address where one of them needs it. */
final class ProposalList extends VBox {
    private record Offer(Function<@Nullable String, Proposals> propose, Proposals first) {}

    private final Workspace workspace;
    private final Offer offer;
    private final List<Case> waiting;
    private final ObservableSet<Case> ticked = FXCollections.observableSet();
    private final TextField address = Inputs.line(null, "Such as 192.0.2.10");
    private final StringProperty listener = new SimpleStringProperty("");
    private final BooleanBinding addressUsed = Bindings.createBooleanBinding(
            () -> address.getText().strip().equals(listener.get()), address.textProperty(), listener);
    private final VBox rows = new VBox(10);
    private Proposals proposals;
    private Consumer<String> problems = _ -> {};

    private ProposalList(Workspace workspace, Offer offer, List<Case> waiting) {
        super(12);
        this.workspace = workspace;
        this.offer = offer;
        this.waiting = waiting;
        proposals = offer.first;
        ticked.addAll(tests());
        getChildren().add(rows);
        if (proposals.needsListener()) {
            getChildren().addFirst(listenerField());
        }
        draw();
    }

    /**
     * Where there is nothing to offer, it says why instead.
     *
     * @param keys empty for all that the claim needs
     * @param waiting tests of the engagement that are offered for approval too
     */
    static void prepare(Workspace workspace, List<InterfaceKey> keys, List<Case> waiting, Consumer<ProposalList> then) {
        Key revision = workspace.revision().map(Revision::key).orElse(null);
        workspace.run(
                "Proposing tests",
                progress -> {
                    Assessed assessed = new Assess(workspace.engagement()).run(revision, progress);
                    ProposeCases action = new ProposeCases(
                            workspace.engagement(), FirmLibrary.remembered().read());
                    return new Offer(given -> action.run(assessed, keys, given), action.run(assessed, keys, null));
                },
                offer -> {
                    Proposals found = offer.first;
                    if (!found.cases().isEmpty() || !waiting.isEmpty() || found.needsListener()) {
                        then.accept(new ProposalList(workspace, offer, waiting));
                    } else if (found.remarks().isEmpty()) {
                        workspace
                                .services()
                                .warn(
                                        "There is no test to propose yet. Import a configuration, or write a test yourself.");
                    } else {
                        workspace
                                .services()
                                .ask(new Sheet("No test to propose", remarks(workspace, found))
                                        .wide(680)
                                        .closeOnly());
                    }
                });
    }

    void showProblemsIn(Sheet sheet) {
        problems = sheet::refuse;
    }

    /** Whether a test is ticked, and the list is that of the address in view. */
    BooleanBinding ready() {
        return Bindings.isNotEmpty(ticked).and(addressUsed);
    }

    Proposals chosen() {
        return proposals.only(proposals.cases().stream()
                .filter(one -> ticked.contains(one.proposed()))
                .toList());
    }

    List<Case> chosenWaiting() {
        return waiting.stream().filter(ticked::contains).toList();
    }

    void tickAllOrNone() {
        if (ticked.isEmpty()) {
            ticked.addAll(tests());
        } else {
            ticked.clear();
        }
    }

    private List<Case> tests() {
        return Stream.concat(waiting.stream(), proposals.cases().stream().map(Proposal::proposed))
                .toList();
    }

    private void draw() {
        VBox known = new VBox(10);
        Layouts.addInBatches(known, waiting, 30, tested -> row(tested, Stream.of(tested.key() + " awaits approval.")));
        VBox fresh = new VBox(10);
        Layouts.addInBatches(fresh, proposals.cases(), 30, this::row);
        rows.getChildren()
                .setAll(Stream.of(known, fresh)
                        .filter(part -> !part.getChildren().isEmpty())
                        .toList());
        if (tests().isEmpty()) {
            rows.getChildren().add(Labels.body("Any further test needs an address for the listener."));
        }
        if (!proposals.remarks().isEmpty()) {
            Node remarks = remarks(workspace, proposals);
            Layouts.show(remarks, false);
            rows.getChildren()
                    .addAll(
                            Buttons.link(
                                    "Why other interfaces get no test",
                                    () -> Layouts.show(remarks, !remarks.isVisible())),
                            remarks);
        }
    }

    /** Interfaces with the same remark share a row. */
    private static Node remarks(Workspace workspace, Proposals proposals) {
        Map<String, List<String>> titles = proposals.remarks().stream()
                .filter(remark -> !remark.tried())
                .collect(Collectors.groupingBy(
                        Proposals.Remark::text,
                        LinkedHashMap::new,
                        Collectors.mapping(
                                remark -> workspace.snapshot().catalogue().titleOf(remark.key()),
                                Collectors.toList())));
        VBox rows = new VBox(8);
        Layouts.addInBatches(
                rows,
                List.copyOf(titles.entrySet()),
                12,
                entry -> new VBox(Labels.body(English.list(entry.getValue())), Parts.hint(entry.getKey())));
        return rows;
    }

    private Node listenerField() {
        Button use = Buttons.plain("Use this address", this::useAddress);
        use.disableProperty().bind(addressUsed);
        address.setAccessibleText("Listener's address");
        // Elsewhere in a sheet, Enter presses the main button.
        address.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && !addressUsed.get()) {
                key.consume();
                use.fire();
            }
        });
        return new VBox(
                4,
                Labels.line("Listener's address", "field-name"),
                Layouts.row(Layouts.growing(address), use),
                Parts.hint(
                        "To test the way out to the network, the kit listens on another machine of the customer's. Give its address, with no port."));
    }

    /** What was unticked stays so, although its key may change. */
    private void useAddress() {
        String typed = Inputs.textOf(address);
        workspace.load(
                _ -> offer.propose.apply(typed),
                again -> {
                    List<Case> declined = tests().stream()
                            .filter(one -> !ticked.contains(one))
                            .toList();
                    proposals = again;
                    ticked.clear();
                    tests().stream()
                            .filter(one -> declined.stream().noneMatch(other -> alike(one, other)))
                            .forEach(ticked::add);
                    listener.set(English.or(typed, ""));
                    problems.accept("");
                    draw();
                },
                failure -> problems.accept(WindowServices.describe(failure)));
    }

    private static boolean alike(Case one, Case other) {
        return Objects.equals(one.interfaceKey(), other.interfaceKey())
                && Objects.equals(one.title(), other.title())
                && one.workloads().equals(other.workloads());
    }

    private Node row(Proposal proposal) {
        Case proposed = proposal.proposed();
        String about = RecordWording.joined(
                proposal.fixtures().getFirst().resource(),
                switch (proposed.workloads().size()) {
                    case 0 -> null;
                    case 1, 2 -> "in " + English.list(proposed.workloads());
                    default -> "in " + English.count(proposed.workloads().size(), "workload");
                });
        Stream<String> closed = proposals.remarks().stream()
                .filter(remark -> remark.key().equals(proposed.interfaceKey()) && remark.tried())
                .map(_ -> "This door is closed. A claim needs one door that a test shows to be shut.");
        Stream<String> replaced = proposals.replacements().stream()
                .filter(one -> one.by().contains(proposed.key()))
                .map(one -> "It replaces " + one.old() + ", which no longer fits the mount and will be withdrawn.");
        return row(
                proposed,
                Stream.of(Stream.of(about), closed, replaced, Stream.ofNullable(proposal.lacks()))
                        .flatMap(part -> part));
    }

    private Node row(Case tested, Stream<String> hints) {
        CheckBox box = new CheckBox(workspace.mask(RecordWording.title(tested)));
        box.setMnemonicParsing(false);
        box.setWrapText(true);
        box.setSelected(ticked.contains(tested));
        ticked.addListener((SetChangeListener<Case>) _ -> box.setSelected(ticked.contains(tested)));
        box.setOnAction(_ -> {
            if (!ticked.remove(tested)) {
                ticked.add(tested);
            }
        });
        VBox row = new VBox(box);
        hints.filter(English::filled).forEach(hint -> row.getChildren().add(Parts.hint(hint)));
        return Layouts.styled(row, "flag");
    }
}
