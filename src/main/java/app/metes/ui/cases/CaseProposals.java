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
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.kit.FirmLibrary;
import app.metes.workbench.kit.ProposeCases;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.collections.SetChangeListener;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Separator;
import javafx.scene.layout.VBox;

/** Offers the library's cases for exposed interfaces. Those added are drafts until an authority lists them. */
public final class CaseProposals {
    private CaseProposals() {}

    /** For every interface that is exposed or authorised. */
    public static void forSurface(Workspace workspace) {
        forInterfaces(workspace, List.of());
    }

    public static void forInterfaces(Workspace workspace, List<InterfaceKey> keys) {
        Key revision = workspace.revision().map(Revision::key).orElse(null);
        workspace.run(
                "Proposing cases",
                progress -> {
                    ProposeCases action = new ProposeCases(
                            workspace.engagement(), FirmLibrary.remembered().read());
                    return Map.entry(
                            action, action.run(new Assess(workspace.engagement()).run(revision, progress), keys, null));
                },
                found -> {
                    Proposals proposals = found.getValue();
                    if (!proposals.cases().isEmpty()) {
                        ask(workspace, found.getKey(), proposals.cases(), remarks(workspace, proposals));
                    } else if (proposals.remarks().isEmpty()) {
                        workspace
                                .services()
                                .warn(
                                        "No interface is exposed or authorised yet. Import a configuration, or write a case yourself.");
                    } else {
                        workspace
                                .services()
                                .ask(new Sheet("No case to propose", remarks(workspace, proposals))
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

    private static void ask(Workspace workspace, ProposeCases action, List<Proposal> proposals, Node remarks) {
        ObservableSet<Proposal> chosen = FXCollections.observableSet(new HashSet<>(proposals));
        VBox rows = new VBox(10);
        Layouts.addInBatches(rows, proposals, 30, proposal -> row(workspace, proposal, chosen));
        Sheet sheet = new Sheet(
                        "Proposed cases",
                        Labels.muted("Each comes with its reason and criteria. Read them, then have them approved."),
                        rows,
                        remarks)
                .wide(680);
        sheet.aside(Buttons.link("All or none", () -> {
            if (chosen.isEmpty()) {
                chosen.addAll(proposals);
            } else {
                chosen.clear();
            }
        }));
        workspace.services().ask(sheet.attempt("Add the chosen cases", Bindings.isNotEmpty(chosen), () -> {
            List<Proposal> wanted = proposals.stream().filter(chosen::contains).toList();
            workspace.attempt(sheet, "Adding cases", _ -> action.add(wanted), _ -> {
                workspace.show(Subject.of(wanted.getFirst().proposed()));
                workspace
                        .services()
                        .tell("Added " + English.count(wanted.size(), "case")
                                + ". None may run until an authority lists it.");
            });
        }));
    }

    private static Node row(Workspace workspace, Proposal proposal, ObservableSet<Proposal> chosen) {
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
                switch (proposed.workloads().size()) {
                    case 0 -> null;
                    case 1, 2 -> "in " + English.list(proposed.workloads());
                    default -> "in " + English.count(proposed.workloads().size(), "workload");
                });
        VBox row = new VBox(box, Parts.hint(about));
        if (proposal.lacks() != null) {
            row.getChildren().add(Parts.hint(proposal.lacks()));
        }
        return Layouts.styled(row, "flag");
    }
}
