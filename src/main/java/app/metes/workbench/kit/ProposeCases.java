package app.metes.workbench.kit;

import app.metes.kit.CaseLibrary;
import app.metes.kit.Proposal;
import app.metes.kit.Proposals;
import app.metes.kit.Proposer;
import app.metes.model.BadInput;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.net.Endpoint;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Snapshot;
import app.metes.plan.PlanWriter;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.edit.EditRecords;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Proposes the library's cases for exposed interfaces, and adds those that the reviewer wants. */
public record ProposeCases(Engagement engagement, CaseLibrary library) {
    /**
     * @param only empty for every interface that is exposed or authorised
     * @param listener a host name or address of the customer's, on which the kit may listen
     */
    public Proposals run(Assessed assessed, List<InterfaceKey> only, @Nullable String listener) {
        Assessment assessment = assessed.assessment();
        List<InterfaceVerdict> named = only.stream()
                .distinct()
                .map(key -> assessment
                        .interfaceVerdict(key)
                        .orElseThrow(() ->
                                new BadInput("Revision " + assessment.revision() + " has no interface " + key + ".")))
                .toList();
        return Proposer.propose(
                engagement.snapshot(), assessment, library, named, listener == null ? null : host(listener));
    }

    private static String host(String listener) {
        Endpoint given = Endpoint.parse(listener);
        if (given.port() != null || given.isLoopback() || !new Endpoint(given.host(), "1").isService()) {
            throw new BadInput(
                    "\"" + listener
                            + "\" cannot be the listener's address. Give an address that the customer owns, with no port, such as 192.0.2.10. A loopback address would test nothing.");
        }
        return given.host();
    }

    /** Adds them with their fixtures and withdraws what they replace, as one change. No authority lists them yet. */
    public Snapshot add(Proposals proposals) {
        return new EditRecords(engagement).run("Add proposed tests", edits(engagement.snapshot(), proposals));
    }

    static List<Edit> edits(Snapshot records, Proposals proposals) {
        return Stream.<Edit>concat(
                        additions(proposals).map(Edit.Add::new),
                        withdrawn(records, proposals).map(old -> Edit.put(records, old)))
                .toList();
    }

    /** The same as a plan, to edit and apply. */
    public String plan(Proposals proposals) {
        return PlanWriter.yaml(
                Snapshot.of(Stream.<Entry>concat(withdrawn(engagement.snapshot(), proposals), additions(proposals))
                        .toList()));
    }

    private static Stream<Case> withdrawn(Snapshot records, Proposals proposals) {
        return proposals.replacements().stream()
                .flatMap(one -> records.find(Case.class, one.old()).stream()
                        .map(old -> Records.with(old, Case::withdrawn, one.reason())));
    }

    private static Stream<Entry> additions(Proposals proposals) {
        return Stream.concat(
                proposals.cases().stream()
                        .flatMap(one -> one.fixtures().stream())
                        .distinct(),
                proposals.cases().stream().map(Proposal::proposed));
    }
}
