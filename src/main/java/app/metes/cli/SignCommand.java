package app.metes.cli;

import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.SignerRole;
import app.metes.seal.pdf.PdfCheck;
import app.metes.text.WrittenDates;
import app.metes.workbench.handover.Countersign;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sign",
        description =
                "Countersign an assessment, or sign a letter of authority or a decision sheet, under the words that it prints above your field. Needs no engagement file.",
        footer = {
            "",
            "Example:",
            "  metes sign worker.pdf -o decided.pdf --key owner.p12 --as owner \\",
            "      --decision defer --reason \"Remove the socket and retest.\" --review-by 2031-03-01"
        })
@SuppressWarnings("NullAway.Init")
final class SignCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final KeyOptions key = new KeyOptions();

    @Parameters(
            paramLabel = "IN.pdf",
            description = "An assessment that its assessor has signed, a letter of authority or a decision sheet.")
    private Path in;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.pdf",
            description = "Where to write the signed copy.")
    private Path out;

    @Option(names = "--as", required = true, paramLabel = "owner|reviewer", description = "The field to sign.")
    private SignerRole role;

    @Option(
            names = "--decision",
            paramLabel = "accept|narrow|defer|reject",
            description = "The owner's decision. From a reviewer it is a recommendation.")
    private @Nullable Decision decision;

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why, or any reservation.")
    private @Nullable String reason;

    @Option(names = "--review-by", paramLabel = "DATE", description = "The date by which to review the decision.")
    private @Nullable String reviewBy;

    @Override
    public void run() {
        var declaration =
                new Declaration(role, decision, reason, reviewBy == null ? null : WrittenDates.parse(reviewBy));
        PdfCheck check = new Countersign().run(in, force.target(out), key.required(terminal), declaration);
        terminal.print("Wrote " + out + ".");
        check.signatures().forEach(signature -> SignatureText.of(signature).forEach(terminal::print));
    }
}
