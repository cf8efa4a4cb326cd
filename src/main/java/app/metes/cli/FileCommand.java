package app.metes.cli;

import app.metes.workbench.Engagement;
import app.metes.workbench.handover.FileCountersigned;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "file",
        description = {
            "Keep a PDF that the owner or a reviewer has signed in the engagement that issued it.",
            "Bundles then carry that copy of an assessment. A letter or a decision sheet becomes evidence."
        },
        footer = {"", "Example:", "  metes file worker.metes decided.pdf"})
@SuppressWarnings("NullAway.Init")
final class FileCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Parameters(
            index = "1",
            paramLabel = "SIGNED.pdf",
            description = "The countersigned assessment, or the signed letter of authority or decision sheet.")
    private Path pdf;

    @Override
    public void run() {
        try (Engagement open = Engagement.open(file)) {
            FileCountersigned.Kept kept = new FileCountersigned(open).run(pdf);
            terminal.print("Filed " + pdf + " in " + file + (kept.what() == null ? "." : ", as " + kept.what() + "."));
            kept.warnings().forEach(warning -> terminal.tell("Warning: " + warning));
            kept.check()
                    .signatures()
                    .forEach(signature -> SignatureText.of(signature).forEach(terminal::print));
        }
    }
}
