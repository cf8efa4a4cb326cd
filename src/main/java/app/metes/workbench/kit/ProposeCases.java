package app.metes.workbench.kit;

import app.metes.kit.CaseLibrary;
import app.metes.kit.Proposal;
import app.metes.kit.Proposer;
import app.metes.model.BadInput;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.State;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Snapshot;
import app.metes.plan.PlanWriter;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.edit.EditRecords;
import java.util.List;
import java.util.stream.Stream;

/** Proposes the library's cases for exposed interfaces, and adds those that the reviewer wants. */
public record ProposeCases(Engagement engagement, CaseLibrary library) {
    /** @param only empty for every exposed interface that is unexamined */
    public List<Proposal> run(Assessed assessed, List<InterfaceKey> only) {
        Assessment assessment = assessed.assessment();
        Stream<InterfaceVerdict> wanted = only.isEmpty()
                ? assessment.interfaces().stream()
                        .filter(one -> one.state() == State.EXPOSED && one.status() == Status.UNEXAMINED)
                : only.stream()
                        .distinct()
                        .map(key -> assessment
                                .interfaceVerdict(key)
                                .orElseThrow(() -> new BadInput(
                                        "Revision " + assessment.revision() + " has no interface " + key + ".")));
        Proposer proposer = new Proposer(engagement.snapshot(), assessment, library);
        return wanted.flatMap(one -> proposer.propose(one).stream()).toList();
    }

    /** Adds them with their fixtures, as one change. They are not approved until an authority lists them. */
    public Snapshot add(List<Proposal> proposals) {
        return new EditRecords(engagement)
                .run(
                        "Add proposed cases",
                        entries(proposals).stream().<Edit>map(Edit.Add::new).toList());
    }

    /** The same as a plan, to edit and apply. */
    public static String plan(List<Proposal> proposals) {
        return PlanWriter.yaml(Snapshot.of(entries(proposals)));
    }

    private static List<Entry> entries(List<Proposal> proposals) {
        return Stream.<Entry>concat(
                        proposals.stream()
                                .flatMap(one -> one.fixtures().stream())
                                .distinct(),
                        proposals.stream().map(Proposal::proposed))
                .toList();
    }
}
