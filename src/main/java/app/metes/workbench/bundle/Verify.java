package app.metes.workbench.bundle;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.assessment.Brief;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Issue;
import app.metes.seal.bag.BundleCheck;
import app.metes.seal.bag.Verdicts;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.seal.reply.ReplyFile;
import app.metes.seal.reply.SignedReply;
import app.metes.store.Integrity;
import app.metes.workbench.FileKind;
import app.metes.workbench.review.WriteReply;
import app.metes.workbench.upkeep.VerifyEngagement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks an engagement, a bundle or a PDF, whichever the file turns out to be. */
public final class Verify {
    /**
     * The components are the fields of {@code verify --json}.
     *
     * @param state null for an engagement, which is not itself signed
     * @param conclusion as recomputed from a bundle; for a PDF alone, the one that it embeds
     * @param brief what a brief states; null for any other document
     * @param objections why newer rules would not give the signed conclusion
     */
    public record Result(
            FileKind kind,
            boolean passed,
            @Nullable SealState state,
            String summary,
            List<SignatureCheck> signatures,
            List<String> problems,
            @Nullable Integer issue,
            Issue.@Nullable Earlier supersedes,
            List<Issue.Earlier> alsoSupersedes,
            @Nullable Conclusion conclusion,
            @Nullable Conclusion signedConclusion,
            List<Verdicts.Difference> differences,
            List<Verdicts.Difference> changedByNewerRules,
            List<String> objections,
            List<String> notRecomputed,
            List<String> notes,
            @Nullable Brief brief) {}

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
        if (kind == FileKind.REPLY) {
            return ofReply(path, trust);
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
        byte[] pdf = PdfFiles.read(path);
        PdfCheck check = PdfVerifier.verify(pdf, trust);
        Brief brief = briefIn(pdf, path, check);
        return of(check, brief, brief == null ? List.of() : List.of(BriefExamination.describe(brief)));
    }

    /** Checks a brief and the full report, and that the one follows from the other. */
    public Result brief(Path path, Path report, Trust trust) {
        byte[] pdf = PdfFiles.read(path);
        PdfCheck check = PdfVerifier.verify(pdf, trust);
        Brief brief = briefIn(pdf, path, check);
        if (brief == null) {
            if (check.problems().isEmpty()) {
                throw new BadInput("--report goes with a brief, and " + path + " is not a brief.");
            }
            return of(check, null, List.of());
        }
        PdfCheck both = BriefExamination.against(report, brief, check, trust);
        List<String> notes = new ArrayList<>(List.of(BriefExamination.describe(brief)));
        if (both.problems().isEmpty()) {
            notes.add("Compared: what the brief states, with " + report + ".");
        }
        return of(both, brief, notes);
    }

    private static @Nullable Brief briefIn(byte[] pdf, Path path, PdfCheck check) {
        return check.problems().isEmpty()
                ? PdfFiles.briefIn(pdf, path.toString()).orElse(null)
                : null;
    }

    private static Result of(PdfCheck check, @Nullable Brief brief, List<String> notes) {
        Issue issue = check.issue();
        Conclusion conclusion = check.conclusion();
        Stream<String> awaited = check.awaiting().stream()
                .filter(_ -> check.state() != SealState.ALTERED)
                .map(role -> "The " + role.id() + " has not signed.");
        return new Result(
                FileKind.PDF,
                check.state() == SealState.TRUSTED,
                check.state(),
                lower(check.state()) + "."
                        + (conclusion == null ? "" : " Embedded conclusion: " + lower(conclusion) + "."),
                check.signatures(),
                check.problems(),
                issue == null ? null : issue.number(),
                issue == null ? null : issue.supersedes(),
                issue == null ? List.of() : issue.alsoSupersedes(),
                conclusion,
                conclusion,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Stream.of(notes.stream(), check.notes().stream(), awaited)
                        .flatMap(some -> some)
                        .toList(),
                brief);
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
                null,
                List.of(),
                null,
                null,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                integrity.notes(),
                null);
    }

    private static Result of(FileKind kind, BundleCheck check) {
        Issue issue = check.issue();
        Conclusion conclusion = check.conclusion();
        Conclusion signed = check.signedConclusion();
        String summary = lower(check.state())
                + (!check.state().intact() || check.differences().isEmpty()
                        ? "."
                        : check.objections().isEmpty()
                                ? ", yet its verdicts do not all follow from its evidence."
                                : ", but it would not be signed today.")
                + (signed == null ? "" : " Embedded conclusion: " + lower(signed) + ".");
        if (check.agreeing() + check.differences().size() > 0) {
            summary += " Verdicts recomputed: " + check.agreeing() + " as signed, "
                    + check.differences().size() + " different"
                    + (check.byNewerRules().isEmpty()
                            ? "."
                            : ", " + check.byNewerRules().size() + " changed by newer rules.")
                    + (conclusion == null ? "" : " Recomputed conclusion: " + lower(conclusion) + ".");
        }
        return new Result(
                kind,
                check.passed(),
                check.state(),
                summary,
                check.signatures(),
                check.problems(),
                issue == null ? null : issue.number(),
                issue == null ? null : issue.supersedes(),
                issue == null ? List.of() : issue.alsoSupersedes(),
                conclusion,
                signed,
                check.differences(),
                check.byNewerRules(),
                check.objections(),
                check.notRecomputed(),
                check.notes(),
                null);
    }

    private static String lower(Term term) {
        return term.title().toLowerCase(Locale.ROOT);
    }

    private static Result ofReply(Path path, Trust trust) {
        Result result = Records.with(Records.blank(Result.class), Result::kind, FileKind.REPLY);
        SealState state = SealState.ALTERED;
        String holds = "";
        try {
            SignedReply reply = ReplyFile.read(path, trust);
            state = SealState.of(List.of(reply.signature()), List.of());
            holds = " A reviewer's reply with " + WriteReply.tally(reply.comments()) + ".";
            result = Records.with(result, Result::signatures, List.of(reply.signature()));
        } catch (BadInput unsound) {
            result = Records.with(result, Result::problems, List.of(unsound.problem()));
        }
        result = Records.with(Records.with(result, Result::state, state), Result::passed, state == SealState.TRUSTED);
        return Records.with(result, Result::summary, lower(state) + "." + holds);
    }
}
