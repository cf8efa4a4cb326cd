package app.metes.workbench.handover;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Remedy;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.Paper;
import app.metes.seal.key.SignatureCheck;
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
import java.util.Arrays;

/** Adds the owner's or a reviewer's signature to an assessment that its assessor signed, or the owner's to a letter of authority or a decision sheet. It needs no engagement. */
public final class Countersign {
    /** @return the check of the new copy, in which nobody is trusted */
    public PdfCheck run(Path in, OutputFiles.Target out, KeySource source, Declaration declaration) {
        return run(PdfFiles.read(in), in, out, source, declaration);
    }

    /** @param in the file that it came from, which may be a bundle */
    public PdfCheck run(byte[] pdf, Path in, OutputFiles.Target out, KeySource source, Declaration declaration) {
        if (declaration.role() == SignerRole.ASSESSOR) {
            throw new BadInput("The assessor signs when writing the report. Countersign as owner or reviewer.");
        }
        OutputFiles.requireApart(out.path(), source.path(), "the signing key");

        // The new copy begins with every byte of the old, so signing in place loses nothing.
        boolean inPlace = OutputFiles.areSame(out.path(), in) && Arrays.equals(pdf, PdfFiles.read(in));
        OutputFiles.require(new OutputFiles.Target(out.path(), out.force() || inPlace), OutputFiles.Type.PDF, null);
        PdfCheck before = PdfVerifier.verify(pdf, Trust.NOBODY);
        requireIntact(before, in);
        Paper paper = PdfFiles.paperOf(pdf, in.toString());
        if (paper == Paper.ASSESSMENT) {
            requireIssued(before, in);
            requireFitting(declaration);
        }
        byte[] signed;
        try (SigningKey key = source.unlock()) {
            if (declaration.decision() == Decision.CONCUR && before.isAssessor(key.signer())) {
                throw new BadInput(source.path()
                        + " is the key with which the assessor signed. A reviewer concurs with a key of their own.");
            }
            signed = PdfSigner.sign(
                    pdf, key, paper == Paper.ASSESSMENT ? declaration : consent(declaration, paper, in), Instant.now());
        }
        PdfCheck check = PdfVerifier.verify(signed, Trust.NOBODY);
        if (!check.state().intact()) {
            throw new BadInput(in + " would not verify once signed with " + source.path() + ", so nothing was written. "
                    + String.join(" ", check.problems()));
        }
        AtomicFiles.write(out.path(), signed);
        return check;
    }

    private static void requireFitting(Declaration declaration) {
        Decision decision = declaration.decision();
        if (decision != null && decision.role() == SignerRole.REVIEWER && declaration.role() == SignerRole.OWNER) {
            throw new BadInput("Only a reviewer can " + decision.id() + ". The owner's decisions are "
                    + English.list(Decision.of(SignerRole.OWNER).stream()
                            .map(Decision::id)
                            .toList()) + ".");
        }
        if (decision == Decision.DISSENT && declaration.reason() == null) {
            throw new BadInput("A dissent needs its reason. Say what you do not agree with, and why.");
        }
    }

    /** To sign a letter or a decision sheet is to accept it. */
    private static Declaration consent(Declaration asked, Paper paper, Path path) {
        Declaration consent = Declaration.on(paper, asked.role(), asked.reason());
        if ((asked.decision() != null && asked.decision() != Decision.ACCEPT)
                || asked.reviewBy() != null
                || (paper == Paper.DECISION_SHEET && !paper.isConsent(consent.wording()))) {
            throw new BadInput(path + " is a " + paper.noun() + ", which takes no decision"
                    + (paper == Paper.LETTER ? "" : ", no reason")
                    + " and no review date. To permit less, ask the assessor for a new one.");
        }
        return consent;
    }

    static void requireIntact(PdfCheck check, Path path) {
        if (!check.problems().isEmpty()) {
            throw new BadInput(path + " is " + check.state().id() + ". " + String.join(" ", check.problems())
                    + " Ask for a fresh copy.");
        }
        for (SignatureCheck signature : check.signatures()) {
            if (!signature.trustable()) {
                throw new BadInput(path + ": nobody can trust the signature \"" + signature.field() + "\". "
                        + signature.doubt() + " Ask for a copy that is signed anew.");
            }
        }
    }

    static void requireIssued(PdfCheck check, Path path) {
        if (check.signatureOf(SignerRole.ASSESSOR).isEmpty()) {
            throw new BadInput(path + " is a draft: its assessor has not signed it.", Remedy.SIGN_REPORT);
        }
    }
}
