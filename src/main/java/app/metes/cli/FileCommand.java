package app.metes.cli;

import app.metes.seal.pdf.PdfCheck;
import app.metes.workbench.Engagement;
import app.metes.workbench.handover.FileCountersigned;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "file",
        description = "Keep a countersigned PDF in the engagement that issued it. Bundles then carry that copy.",
        footer = {"", "Example:", "  metes file worker.metes decided.pdf"})
@SuppressWarnings("NullAway.Init")
final class FileCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Parameters(index = "1", paramLabel = "SIGNED.pdf", description = "The countersigned copy.")
    private Path pdf;

    @Override
    public void run() {
        try (Engagement open = Engagement.open(file)) {
            PdfCheck check = new FileCountersigned(open).run(pdf);
            terminal.print("Filed " + pdf + " in " + file + ".");
            check.signatures().forEach(signature -> SignatureText.of(signature).forEach(terminal::print));
        }
    }
}
