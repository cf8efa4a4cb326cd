package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.assessment.Issue;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Trust;
import app.metes.workbench.FileKind;
import app.metes.workbench.bundle.Verify;
import app.metes.workbench.handover.TrustedCertificates;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description =
                "Check an engagement, a bundle, a PDF or a reply. All but an engagement pass only when they are signed and intact, and every signer is trusted.",
        footer = {
            "",
            "Exit status: 0 passed, 1 failed, 2 bad input or usage.",
            "",
            "Example:",
            "  metes verify worker.pdf --trust assessor.pem --trust owner.pem --bundle worker.zip"
        })
@SuppressWarnings("NullAway.Init")
final class VerifyCommand implements Callable<Integer> {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(paramLabel = "PATH", description = "An engagement, a bundle, a PDF or a reviewer's reply.")
    private Path path;

    @Option(
            names = "--trust",
            paramLabel = "CERT.pem",
            description = "A signer's or a CA's certificate. May be repeated.")
    private List<Path> trusted = new ArrayList<>();

    @Option(
            names = "--bundle",
            paramLabel = "B.zip",
            description = "Recompute the PDF's verdicts from this bundle's evidence.")
    private @Nullable Path bundle;

    @Option(
            names = "--report",
            paramLabel = "FULL.pdf",
            description = "Compare a brief with the full report that it names.")
    private @Nullable Path report;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        if (report != null && bundle != null) {
            throw new BadInput("Give --report with a brief, or --bundle with a full report, but not both.");
        }
        Trust trust = TrustedCertificates.given(trusted);
        Verify.Result result = report == null
                ? new Verify().run(path, trust, bundle, terminal::bundlePassphrase, terminal.progress())
                : new Verify().brief(path, report, trust);
        if (result.kind() == FileKind.ENGAGEMENT && !trusted.isEmpty()) {
            terminal.tell(
                    "--trust was not used, because an engagement is not signed. Check its PDF or its bundle to see who signed.");
        }
        if (json) {
            terminal.json(result);
        } else {
            print(result);
        }
        return result.passed() ? 0 : MetesCommand.CHECK_FAILED;
    }

    private void print(Verify.Result result) {
        terminal.print(path + ": " + result.summary());
        if (result.issue() != null) {
            item(new Issue(result.issue(), result.supersedes(), result.alsoSupersedes()).title() + ".");
        }
        result.problems().forEach(this::item);
        result.differences().forEach(difference -> item("Differs: " + difference.describe() + "."));
        result.objections().forEach(objection -> item("Why it would not be signed today: " + objection));
        result.notes().forEach(this::item);
        result.changedByNewerRules()
                .forEach(difference -> item("Changed by newer rules: " + difference.describe() + "."));
        result.notRecomputed().forEach(verdict -> item("Cannot be recomputed: " + verdict + "."));
        for (SignatureCheck signature : result.signatures()) {
            SignatureText.of(signature).forEach(terminal::print);
            item(signature.trusted() ? "Trusted." : String.valueOf(signature.doubt()));
        }
        if (!result.signatures().isEmpty()) {
            terminal.print("");
            if (result.state() == SealState.UNTRUSTED
                    && result.signatures().stream().allMatch(SignatureCheck::trustable)) {
                terminal.print(
                        "To trust a signer, compare their fingerprint with them, then give their certificate with --trust.");
            }
            terminal.print(Trust.LIMITS);
        }
    }

    private void item(String text) {
        terminal.print("  " + SignatureText.oneLine(text));
    }
}
