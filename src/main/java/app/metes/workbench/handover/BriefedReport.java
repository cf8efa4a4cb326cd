package app.metes.workbench.handover;

import app.metes.model.BadInput;
import app.metes.model.assessment.Brief;
import app.metes.model.assessment.Brief.Answer;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.ReviewShare;
import app.metes.model.record.Disagreement;
import app.metes.report.content.BriefExtracts;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.SignerRole;
import app.metes.seal.pdf.PdfFiles;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A signed report as its brief sees it. Writing a brief and checking one both start here.
 *
 * @param signatures of every copy that is at hand
 */
public record BriefedReport(HandOver signed, String sha256, List<SignatureCheck> signatures) {
    public static BriefedReport of(byte[] pdf, String name, List<SignatureCheck> signatures) {
        HandOver signed = PdfFiles.handOverIn(pdf, name)
                .orElseThrow(() -> new BadInput(name + " is not a full report: it embeds no assessment."));
        return new BriefedReport(signed, PdfFiles.assessmentDigest(pdf, name).orElseThrow(), signatures);
    }

    public Brief.Extract extract() {
        return BriefExtracts.of(signed, sha256);
    }

    public Answer owner() {
        return worst(answers(SignerRole.OWNER));
    }

    /** A dissent counts although it was of an earlier issue, or came later. Agreement counts only as a signature on this one. */
    public Answer reviewer(List<ReviewShare> known) {
        Stream<Answer> printed = Stream.concat(signed.reviews().stream(), known.stream())
                .filter(review -> review.decision() == ReviewShare.Opinion.DISSENT)
                .map(_ -> Answer.AGAINST);
        return worst(
                Stream.of(printed, objections(), answers(SignerRole.REVIEWER)).flatMap(some -> some));
    }

    /** The assessor can resolve an objection, or make its mark lapse. Only its author's concurrence ends it. */
    private Stream<Answer> objections() {
        List<String> concurring = signedAs(SignerRole.REVIEWER)
                .filter(signature -> answerOf(signature) == Answer.AGREED)
                .map(BriefedReport::keyOf)
                .toList();
        return signed.records().all(Disagreement.class).stream()
                .flatMap(entry -> Stream.ofNullable(entry.objection()))
                .filter(objection -> !concurring.contains(objection.fingerprint()))
                .map(_ -> Answer.RESERVED);
    }

    private static Answer answerOf(SignatureCheck signature) {
        return switch (signature.decision()) {
            case DISSENT, REJECT -> Answer.AGAINST;
            case CONCUR, ACCEPT -> Answer.AGREED;
            case NARROW, DEFER, FIX_FIRST -> Answer.RESERVED;
            // Words with no decision are a reservation, for all that Metes can tell.
            case null -> SignerRole.REVIEWER.wording().equals(signature.statement()) ? Answer.AGREED : Answer.RESERVED;
        };
    }

    /** The assessor's own key agrees for nobody else. */
    private Stream<Answer> answers(SignerRole role) {
        List<String> assessors =
                signedAs(SignerRole.ASSESSOR).map(BriefedReport::keyOf).toList();
        return signedAs(role)
                .filter(signature -> answerOf(signature).isAdverse() || !assessors.contains(keyOf(signature)))
                .map(BriefedReport::answerOf);
    }

    private static String keyOf(SignatureCheck signature) {
        return signature.signer() == null ? "" : signature.signer().fingerprint();
    }

    private Stream<SignatureCheck> signedAs(SignerRole role) {
        return signatures.stream().filter(signature -> signature.field().equals(role.id()));
    }

    private static Answer worst(Stream<Answer> answers) {
        return answers.min(Comparator.naturalOrder()).orElse(Answer.NONE);
    }
}
