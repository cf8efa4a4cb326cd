package app.metes.workbench.bundle;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.Term;
import app.metes.model.assessment.Conclusion;
import app.metes.seal.bag.BundleCheck;
import app.metes.seal.bag.Verdicts;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.store.Integrity;
import app.metes.workbench.FileKind;
import app.metes.workbench.upkeep.VerifyEngagement;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks an engagement, a bundle or a PDF, whichever the file turns out to be. */
public final class Verify {
    /**
     * The components are the fields of {@code verify --json}.
     *
     * @param state null for an engagement, which is not itself signed
     * @param conclusion as recomputed from a bundle
     */
    public record Result(
            FileKind kind,
            boolean passed,
            @Nullable SealState state,
            String summary,
            List<SignatureCheck> signatures,
            List<String> problems,
            @Nullable Conclusion conclusion,
            List<Verdicts.Difference> differences,
            List<String> notRecomputed,
            List<String> notes) {}

    /**
     * @param bundle from which to recompute a PDF's verdicts
     * @param passphrase asked only for an encrypted bundle
     */
    public Result run(
            Path path, Trust trust, @Nullable Path bundle, Function<Path, char[]> passphrase, Progress progress) {
        FileKind kind = kindOf(path);
        if (bundle != null && kind != FileKind.PDF) {
            throw new BadInput(
                    "--bundle goes with a PDF, and " + path + " is not one. To check a bundle, give it alone.");
        }
        if (kind == FileKind.ENGAGEMENT) {
            return of(new VerifyEngagement(path).run(progress));
        }
        if (bundle != null || kind != FileKind.PDF) {
            Path zip = bundle == null ? path : bundle;
            char[] secret = FileKind.of(zip) == FileKind.ENCRYPTED_BUNDLE ? passphrase.apply(zip) : null;
            return of(
                    kind, OpenBundle.check(zip, bundle == null ? null : PdfFiles.read(path), trust, secret, progress));
        }
        PdfCheck check = PdfVerifier.verify(PdfFiles.read(path), trust);
        List<String> notes = check.state() == SealState.ALTERED
                ? List.of()
                : check.awaiting().stream()
                        .map(role -> "The " + role.id() + " has not signed.")
                        .toList();
        return new Result(
                kind,
                check.state() == SealState.TRUSTED,
                check.state(),
                lower(check.state()) + ".",
                check.signatures(),
                check.problems(),
                null,
                List.of(),
                List.of(),
                notes);
    }

    /** Where the content says nothing, the name says which kind of damaged file to report. */
    private static FileKind kindOf(Path path) {
        FileKind kind = FileKind.of(path);
        if (kind != FileKind.OTHER) {
            return kind;
        }
        String name = path.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".metes")) {
            return FileKind.ENGAGEMENT;
        }
        return name.endsWith(".zip") || name.endsWith(".gpg") ? FileKind.BUNDLE : FileKind.PDF;
    }

    private static Result of(Integrity integrity) {
        String summary = (integrity.intact() ? "intact" : "damaged") + ". Checked: changes " + integrity.changes()
                + " (" + integrity.signedChanges() + " under a signature), evidence files " + integrity.evidence()
                + ", filed PDFs " + integrity.reports() + ".";
        return new Result(
                FileKind.ENGAGEMENT,
                integrity.intact(),
                null,
                summary,
                List.of(),
                integrity.problems(),
                null,
                List.of(),
                List.of(),
                integrity.notes());
    }

    private static Result of(FileKind kind, BundleCheck check) {
        Conclusion conclusion = check.conclusion();
        String summary = lower(check.state())
                + (check.state().intact() && !check.differences().isEmpty()
                        ? ", yet its verdicts do not all follow from its evidence."
                        : ".");
        if (check.agreeing() + check.differences().size() > 0) {
            summary += " Verdicts recomputed: " + check.agreeing() + " as signed, "
                    + check.differences().size() + " different."
                    + (conclusion == null ? "" : " Recomputed conclusion: " + lower(conclusion) + ".");
        }
        return new Result(
                kind,
                check.passed(),
                check.state(),
                summary,
                check.signatures(),
                check.problems(),
                conclusion,
                check.differences(),
                check.notRecomputed(),
                check.notes());
    }

    private static String lower(Term term) {
        return term.title().toLowerCase(Locale.ROOT);
    }
}
