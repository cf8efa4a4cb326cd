package app.metes.workbench.handover;

import app.metes.model.English;
import app.metes.model.Term;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.ReviewShare;
import app.metes.model.assessment.ReviewShare.Opinion;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.secret.Masking;
import app.metes.store.FiledReport;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.review.Replies;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who reviewed what share, and whether they concur or dissent. The last comes from the filed PDFs, which no edit can reach. */
public record ReadReviews(Engagement engagement) {
    private static final String NAME_PURGED = "A reviewer";

    public List<ReviewShare> run(Assessed assessed) {
        Replies replies = Replies.in(assessed.snapshot(), engagement.file().id(), Trust.NOBODY);
        return decided(
                replies.sound().isEmpty()
                        ? List.of()
                        : replies.shares(assessed.masking().maskAll(assessed.snapshot()), assessed.assessment()),
                assessed.masking());
    }

    /** These shares with their reviewers' decisions, and then one for each reviewer who only countersigned. */
    List<ReviewShare> decided(List<ReviewShare> shares, Masking masking) {
        Map<String, ReviewShare> byKey = new LinkedHashMap<>();
        shares.forEach(share -> byKey.put(share.fingerprint(), share));
        for (ReviewShare given : opinions()) {
            byKey.merge(
                    given.fingerprint(),
                    masking.maskAll(given),
                    (held, later) -> isOverruled(held, later)
                            ? (held.reviewer().equals(NAME_PURGED)
                                    ? later
                                    : held.deciding(later.decision(), later.reason(), later.issue()))
                            : held);
        }
        return List.copyOf(byKey.values());
    }

    /** What is kept beside a countersigned copy, for when a purge removes the copy itself. */
    static @Nullable String noteOf(PdfCheck check) {
        return opinionIn(check, 0)
                .map(given -> Objects.requireNonNull(given.decision()).id() + " " + given.fingerprint())
                .orElse(null);
    }

    /** Whether this PDF prints each dissent that today's would, or bears it as a signature. */
    public static boolean showsEveryDissent(HandOver today, HandOver filed, PdfCheck check) {
        List<ReviewShare> shown = Stream.concat(filed.reviews().stream(), opinionIn(check, 0).stream())
                .toList();
        return today.reviews().stream()
                .filter(share -> share.decision() == Opinion.DISSENT)
                .allMatch(dissent -> shown.stream()
                        .anyMatch(share -> share.decision() == Opinion.DISSENT
                                && share.fingerprint().equals(dissent.fingerprint())
                                && Objects.equals(share.reason(), dissent.reason())));
    }

    /** The assessor chooses the order of filing, so on one issue a dissent stands. */
    private static boolean isOverruled(ReviewShare held, ReviewShare later) {
        return held.decision() != Opinion.DISSENT || !Objects.equals(held.issue(), later.issue());
    }

    /** Those on the oldest issue first. */
    private List<ReviewShare> opinions() {
        if (!engagement.isUnderReview()
                && engagement.file().reports().list().stream().allMatch(copy -> copy.opinion() == null)) {
            // Numbering the issues would open every PDF.
            return List.of();
        }
        ReadIssues issues = new ReadIssues(engagement);
        List<ReviewShare> opinions = new ArrayList<>();
        if (engagement.isUnderReview()) {
            // It holds one issue, which tells of those before it.
            issues.lastPdf().flatMap(pdf -> PdfFiles.handOverIn(pdf, "The filed PDF")).stream()
                    .flatMap(report -> report.reviews().stream())
                    .filter(share -> share.decision() != null)
                    .forEach(opinions::add);
        }
        for (ReadIssues.Issued issue : issues.run()) {
            int number = issue.name().number();
            issue.copies().stream()
                    .filter(copy -> copy.opinion() != null || engagement.isUnderReview())
                    .forEach(copy -> engagement
                            .file()
                            .reports()
                            .read(copy.sha256())
                            .flatMap(pdf -> opinionIn(PdfVerifier.verify(pdf, Trust.NOBODY), number))
                            .or(() -> noted(copy, number))
                            .ifPresent(opinions::add));
        }
        return opinions;
    }

    private static Optional<ReviewShare> opinionIn(PdfCheck check, int issue) {
        return check.signatureOf(SignerRole.REVIEWER)
                .filter(_ -> check.state().intact())
                .flatMap(signature -> {
                    Signer signer = signature.signer();
                    boolean dissents = signature.decision() == Decision.DISSENT;
                    // Another program can concur with the assessor's own key, which is no review.
                    return signer != null
                                    && (dissents
                                            || (signature.decision() == Decision.CONCUR && !check.isAssessor(signer)))
                            ? Optional.of(ReviewShare.none(signer.name(), signer.fingerprint())
                                    .deciding(dissents ? Opinion.DISSENT : Opinion.CONCUR, signature.reason(), issue))
                            : Optional.empty();
                });
    }

    private static Optional<ReviewShare> noted(FiledReport copy, int issue) {
        String[] note = English.or(copy.opinion(), "").split(" ", 2);
        return Term.parse(Opinion.class, note[0])
                .map(opinion ->
                        ReviewShare.none(NAME_PURGED, note[note.length - 1]).deciding(opinion, null, issue));
    }
}
