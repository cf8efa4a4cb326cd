package app.metes.ui.cases;

import app.metes.kit.Proposal;
import app.metes.kit.Proposals;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Subject;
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
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.kit.FirmLibrary;
import app.metes.workbench.kit.ProposeCases;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.collections.SetChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Offers the library's cases for exposed interfaces. Those added are drafts until an authority lists them. */
public final class CaseProposals {
    private final Workspace workspace;
    private final ProposeCases action;
    private final Assessed assessed;
    private final List<InterfaceKey> keys;

    private CaseProposals(Workspace workspace, Assessed assessed, List<InterfaceKey> keys) {
        this.workspace = workspace;
        this.assessed = assessed;
        this.keys = keys;
        action = new ProposeCases(
                workspace.engagement(), FirmLibrary.remembered().read());
    }

    /** For every interface that is exposed or authorised. */
    public static void forSurface(Workspace workspace) {
        forInterfaces(workspace, List.of());
    }

    public static void forInterfaces(Workspace workspace, List<InterfaceKey> keys) {
        Key revision = workspace.revision().map(Revision::key).orElse(null);
        workspace.run(
                "Proposing tests",
                progress -> {
                    CaseProposals offer = new CaseProposals(
                            workspace, new Assess(workspace.engagement()).run(revision, progress), keys);
                    return Map.entry(offer, offer.propose(null));
                },
                found -> {
                    Proposals proposals = found.getValue();
                    if (!proposals.cases().isEmpty()) {
                        found.getKey().ask(proposals, null, List.of());
                    } else if (proposals.remarks().isEmpty()) {
                        workspace
                                .services()
                                .warn(
                                        "No interface is exposed or authorised yet. Import a configuration, or write a test yourself.");
                    } else {
                        workspace
                                .services()
                                .ask(new Sheet("No test to propose", remarks(workspace, proposals))
                                        .wide(680)
                                        .closeOnly());
                    }
                });
    }

    /** Interfaces with the same remark share a row. */
    private static Node remarks(Workspace workspace, Proposals proposals) {
        Map<String, List<String>> titles = proposals.remarks().stream()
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
        return titles.isEmpty() || proposals.cases().isEmpty()
                ? rows
                : new VBox(8, new Separator(), Labels.muted("Other interfaces"), rows);
    }

    private Proposals propose(@Nullable String listener) {
        return action.run(assessed, keys, listener);
    }

    /** @param declined what was unticked before the listener's address changed */
    private void ask(Proposals proposals, @Nullable String listener, List<Proposal> declined) {
        List<Proposal> all = proposals.cases();
        ObservableSet<Proposal> chosen = FXCollections.observableSet(all.stream()
                .filter(one -> declined.stream().noneMatch(other -> alike(one.proposed(), other.proposed())))
                .collect(Collectors.toSet()));
        VBox rows = new VBox(10);
        Layouts.addInBatches(rows, all, 30, proposal -> row(proposals, proposal, chosen));
        TextField address = Inputs.line(listener, "Such as 192.0.2.10");
        BooleanBinding used = Bindings.createBooleanBinding(
                () -> Objects.equals(listener, Inputs.textOf(address)), address.textProperty());
        VBox listening = new VBox(4);
        Sheet sheet = new Sheet(
                        "Proposed tests",
                        Labels.muted("Each comes with its reason and criteria. Read them, then have them approved."),
                        listening,
                        rows,
                        remarks(workspace, proposals))
                .wide(680);
        Button use = Buttons.plain("Use this address", () -> {
            String typed = Inputs.textOf(address);
            workspace.attempt(
                    sheet,
                    "Proposing tests",
                    _ -> propose(typed),
                    again -> ask(
                            again,
                            typed,
                            all.stream().filter(one -> !chosen.contains(one)).toList()));
        });
        use.disableProperty().bind(used);
        listening.getChildren().addAll(listenerField(address, use));
        Layouts.show(listening, proposals.needsListener() || listener != null);
        sheet.aside(Buttons.link("All or none", () -> {
            if (chosen.isEmpty()) {
                chosen.addAll(all);
            } else {
                chosen.clear();
            }
        }));
        workspace
                .services()
                .ask(sheet.attempt(
                        "Add the chosen tests",
                        Bindings.isNotEmpty(chosen).and(used),
                        () -> add(
                                sheet,
                                proposals.only(
                                        all.stream().filter(chosen::contains).toList()))));
    }

    private static boolean alike(Case one, Case other) {
        return Objects.equals(one.interfaceKey(), other.interfaceKey())
                && Objects.equals(one.title(), other.title())
                && one.workloads().equals(other.workloads());
    }

    private static List<Node> listenerField(TextField address, Button use) {
        address.setAccessibleText("Listener's address");
        // Elsewhere in a sheet, Enter presses the main button.
        address.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
                use.fire();
            }
        });
        return List.of(
                Labels.line("Listener's address", "field-name"),
                Layouts.row(Layouts.growing(address), use),
                Parts.hint(
                        "A network test connects to the kit's listener. Give the address of another machine of the customer's, with no port."),
                new Separator());
    }

    private void add(Sheet sheet, Proposals wanted) {
        workspace.attempt(sheet, "Adding tests", _ -> action.add(wanted), _ -> {
            workspace.show(Subject.of(wanted.cases().getFirst().proposed()));
            workspace
                    .services()
                    .tell("Added " + English.count(wanted.cases().size(), "test")
                            + ". None may run until an authority lists it."
                            + (wanted.replaced().isEmpty()
                                    ? ""
                                    : " Withdrew " + English.list(wanted.replaced()) + "."));
        });
    }

    private Node row(Proposals proposals, Proposal proposal, ObservableSet<Proposal> chosen) {
        Case proposed = proposal.proposed();
        CheckBox box = new CheckBox(RecordWording.title(proposed));
        box.setMnemonicParsing(false);
        box.setSelected(chosen.contains(proposal));
        chosen.addListener((SetChangeListener<Proposal>) _ -> box.setSelected(chosen.contains(proposal)));
        box.setOnAction(_ -> {
            if (!chosen.remove(proposal)) {
                chosen.add(proposal);
            }
        });
        Optional<InterfaceVerdict> found = Optional.ofNullable(proposed.interfaceKey())
                .flatMap(key -> workspace.assessment().flatMap(assessment -> assessment.interfaceVerdict(key)));
        String about = RecordWording.joined(
                found.map(InterfaceVerdict::title).orElse(null),
                found.filter(verdict -> !verdict.authorised())
                        .map(_ -> "outside the authority")
                        .orElse(null),
                proposal.fixtures().getFirst().resource(),
                switch (proposed.workloads().size()) {
                    case 0 -> null;
                    case 1, 2 -> "in " + English.list(proposed.workloads());
                    default -> "in " + English.count(proposed.workloads().size(), "workload");
                });
        VBox row = new VBox(box, Parts.hint(about));
        proposals.replacements().stream()
                .filter(one -> one.by().contains(proposed.key()))
                .forEach(one -> row.getChildren()
                        .add(Parts.hint("It replaces " + one.old()
                                + ", which no longer fits the mount and will be withdrawn.")));
        if (proposal.lacks() != null) {
            row.getChildren().add(Parts.hint(proposal.lacks()));
        }
        return Layouts.styled(row, "flag");
    }
}
