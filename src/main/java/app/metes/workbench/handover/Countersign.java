package app.metes.workbench.handover;

import app.metes.model.BadInput;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.SigningKey;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfSigner;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.store.AtomicFiles;
import app.metes.workbench.OutputFiles;
import java.nio.file.Path;
import java.time.Instant;

/** Adds the owner's or a reviewer's signature to an assessment that its assessor signed. It needs no engagement. */
public final class Countersign {
    /** @return the check of the new copy, in which nobody is trusted */
    public PdfCheck run(Path in, Path out, Path keyFile, char[] passphrase, Declaration declaration) {
        if (declaration.role() == SignerRole.ASSESSOR) {
            throw new BadInput("The assessor signs when writing the report. Countersign as owner or reviewer.");
        }
        OutputFiles.requireApart(out, keyFile, "the signing key");
        AtomicFiles.requireWritable(out);
        byte[] pdf = PdfFiles.read(in);
        requireIssued(PdfVerifier.verify(pdf, Trust.NOBODY), in);
        byte[] signed = PdfSigner.sign(pdf, SigningKey.read(keyFile, passphrase), declaration, Instant.now());
        PdfCheck check = PdfVerifier.verify(signed, Trust.NOBODY);
        if (!check.state().intact()) {
            throw new BadInput(in + " would not verify once signed with " + keyFile + ", so nothing was written. "
                    + String.join(" ", check.problems()));
        }
        AtomicFiles.write(out, signed);
        return check;
    }

    static void requireIssued(PdfCheck check, Path path) {
        if (!check.problems().isEmpty()) {
            throw new BadInput(path + " is " + check.state().id() + ". " + String.join(" ", check.problems())
                    + " Ask for a fresh copy.");
        }
        if (check.signatureOf(SignerRole.ASSESSOR).isEmpty()) {
            throw new BadInput(
                    path + " is a draft: its assessor has not signed it. \"metes report --key\" writes a signed one.");
        }
    }
}
