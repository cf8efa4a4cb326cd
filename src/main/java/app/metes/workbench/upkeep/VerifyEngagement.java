package app.metes.workbench.upkeep;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.HandOver;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.seal.reply.SignedReply;
import app.metes.store.EngagementFile;
import app.metes.store.Inspection;
import app.metes.store.Integrity;
import app.metes.workbench.Engagement;
import app.metes.workbench.review.Replies;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Checks an engagement file's changes, evidence and filed PDFs. Damage and tampering are results, not errors. */
public record VerifyEngagement(Path path) {
    public Integrity run(Progress progress) {
        Integrity found = Inspection.of(path, VerifyEngagement::headSignedBy, progress);
        return found.intact() ? withReplies(found) : found;
    }

    private Integrity withReplies(Integrity found) {
        try (EngagementFile file = EngagementFile.openReadOnly(path, Engagement.defaultAuthor())) {
            Replies replies = Replies.in(file.snapshot(), file.id(), Trust.NOBODY);
            Stream<String> signers = replies.sound().stream()
                    .map(SignedReply::signer)
                    .distinct()
                    .map(signer ->
                            "It holds a reply signed by " + signer.name() + " (SHA-256 " + signer.fingerprint() + ").");
            return Records.with(
                    Records.with(found, Integrity::problems, replies.problems()),
                    Integrity::notes,
                    Stream.concat(found.notes().stream(), signers).toList());
        }
    }

    /** From the PDF itself, since the file's own note of the head is signed by nobody. */
    private static List<String> headSignedBy(byte[] pdf) {
        PdfCheck check = PdfVerifier.verify(pdf, Trust.NOBODY);
        if (!check.state().intact()) {
            throw new BadInput(String.join(" ", check.problems()));
        }
        return PdfFiles.handOverIn(pdf, "It")
                .map(HandOver::head)
                .orElseThrow(() -> new BadInput("It embeds no assessment."));
    }
}
