package app.metes.ui.cases;

import app.metes.kit.Proposals;
import app.metes.model.English;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.kit.FirmLibrary;
import app.metes.workbench.kit.ProposeCases;
import java.util.List;

/** Offers the library's cases for some interfaces. Those added are drafts until an authority lists them. */
public final class CaseProposals {
    private CaseProposals() {}

    public static void forInterfaces(Workspace workspace, List<InterfaceKey> keys) {
        ProposalList.prepare(workspace, keys, List.of(), list -> {
            Sheet sheet = new Sheet(
                            "Proposed tests",
                            Labels.muted(
                                    "Each comes with its reason and criteria. Read them, then have them approved."),
                            list)
                    .wide(680)
                    .aside(Buttons.link("All or none", list::tickAllOrNone));
            list.showProblemsIn(sheet);
            workspace
                    .services()
                    .ask(sheet.attempt("Add the chosen tests", list.ready(), () -> add(workspace, sheet, list)));
        });
    }

    static void add(Workspace workspace, Sheet sheet, ProposalList list) {
        Proposals wanted = list.chosen();
        if (wanted.cases().isEmpty()) {
            sheet.refuse("No new test is ticked.");
            return;
        }
        workspace.attempt(
                sheet,
                "Adding tests",
                _ -> new ProposeCases(
                                workspace.engagement(), FirmLibrary.remembered().read())
                        .add(wanted),
                _ -> {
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
}
