package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.seal.key.Trust;
import app.metes.workbench.Engagement;
import app.metes.workbench.FileKind;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.bundle.OpenBundle;
import app.metes.workbench.bundle.StartWorkingCopy;
import app.metes.workbench.handover.TrustedCertificates;
import app.metes.workbench.review.ReviewBoard;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "review",
        description =
                "Check a bundle, and start a reviewer's working copy of it. The copy takes only marks and comments.",
        footer = {"", "Example:", "  metes review worker.zip -o review.metes --trust assessor.pem"})
@SuppressWarnings("NullAway.Init")
final class ReviewCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Parameters(paramLabel = "BUNDLE", description = "The bundle to review.")
    private Path bundle;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "COPY.metes",
            description = "Where to write the working copy. It never replaces an engagement or another working copy.")
    private Path out;

    @Option(
            names = "--trust",
            paramLabel = "CERT.pem",
            description = "A signer's or a CA's certificate. May be repeated.")
    private List<Path> trusted = new ArrayList<>();

    @Override
    public void run() {
        FileKind kind = FileKind.of(bundle);
        if (!kind.isBundle()) {
            throw new BadInput(bundle + " is not a bundle. A review starts from the zip that 'metes bundle' writes.");
        }
        char[] secret = kind == FileKind.ENCRYPTED_BUNDLE
                ? terminal.passphrase("METES_BUNDLE_PASSPHRASE", "Passphrase for " + bundle, false)
                : null;
        Trust trust = TrustedCertificates.given(trusted);
        OpenBundle.Opened opened = new OpenBundle().run(bundle, trust, secret, terminal.progress());
        try (Engagement _ = opened.engagement();
                Engagement copy = new StartWorkingCopy().run(opened, force.target(out))) {
            terminal.print("Wrote " + out + ". The bundle is "
                    + English.inSentence(opened.check().state().title()) + ".");
            opened.check()
                    .differences()
                    .forEach(difference -> terminal.tell(
                            "Warning: a verdict does not follow from the evidence. " + difference.describe() + "."));
            new QueueText(ReviewBoard.of(copy, new Assess(copy).run(null, terminal.progress()), trust), true)
                    .lines()
                    .forEach(terminal::print);
        }
    }
}
