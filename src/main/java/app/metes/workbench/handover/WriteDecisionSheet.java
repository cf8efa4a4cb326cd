package app.metes.workbench.handover;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.HandOver;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.plan.Json;
import app.metes.report.LetterPdf;
import app.metes.report.content.DecisionSheet;
import app.metes.report.print.Rendered;
import app.metes.store.AtomicFiles;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.SheetTerms;
import app.metes.workbench.edit.OwnersQuestions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the sheet on which the owner signs the permits, the exclusions and the answer about files left behind. */
public record WriteDecisionSheet(Engagement engagement) {

    /** @param undecided the doors and powers on which the owner could still decide */
    public record Written(Key revision, int decisions, List<InterfaceKey> undecided, List<String> warnings) {}

    /** @param revision null for the last */
    public Written run(OutputFiles.Target out, @Nullable Key revision, Progress progress) {
        OutputFiles.require(out, OutputFiles.Type.PDF, engagement);
        HandOver handOver = new PrepareHandOver(engagement).run(revision, progress);
        Assessment assessment = handOver.assessment();
        List<InterfaceKey> undecided = new OwnersQuestions(handOver.records(), assessment)
                .list().stream()
                        .filter(question -> question.answer() == OwnersQuestions.Answer.NONE)
                        .map(question -> question.door().key())
                        .toList();
        if (assessment.decisions().isEmpty()) {
            throw new BadInput(
                    engagement.path() + " has no decision for the owner to sign on revision " + assessment.revision()
                            + "."
                            + (undecided.isEmpty()
                                    ? ""
                                    : " The owner could decide on " + English.list(undecided)
                                            + ". Draft each decision under the plan's \"interfaces\", and then write the sheet."));
        }
        byte[] json = (Json.pretty(SheetTerms.of(handOver.engagement(), assessment)) + "\n").getBytes(UTF_8);
        Rendered sheet = LetterPdf.render(
                new DecisionSheet(handOver.records(), assessment, handOver.issued()),
                json,
                new WriteReport(engagement).options(null, false));
        AtomicFiles.write(out.path(), sheet.bytes());
        return new Written(assessment.revision(), assessment.decisions().size(), undecided, sheet.warnings());
    }
}
