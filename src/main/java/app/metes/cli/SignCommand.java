package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.text.Decoding;
import app.metes.text.SmallFiles;
import app.metes.text.WrittenDates;
import app.metes.workbench.Engagement;
import app.metes.workbench.FileKind;
import app.metes.workbench.bundle.CountersignBundle;
import app.metes.workbench.bundle.OpenBundle;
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
                "Countersign an assessment, alone or in its bundle, or sign a letter of authority or a decision sheet, under the words that it prints above your field. Needs no engagement file.",
        footer = {
            "",
            "Examples:",
            "  metes sign worker.pdf -o decided.pdf --key owner.p12 --as owner \\",
            "      --decision fix-first --reason \"Remove the socket and retest.\" --review-by 2031-03-01",
            "  metes sign worker.zip -o reviewed.pdf --key reviewer.p12 \\",
            "      --decision dissent --reason-file why.txt"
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
            paramLabel = "IN",
            description =
                    "An assessment that its assessor has signed, its bundle, a letter of authority or a decision sheet.")
    private Path in;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.pdf",
            description = "Where to write the signed copy.")
    private Path out;

    @Option(
            names = "--as",
            paramLabel = "owner|reviewer",
            description = "The field to sign. Not needed to concur or dissent.")
    private @Nullable SignerRole role;

    @Option(
            names = "--decision",
            paramLabel = "DECISION",
            description =
                    "The owner's: accept, fix-first, narrow, defer or reject. A reviewer's: concur or dissent, or one of the owner's as a recommendation.")
    private @Nullable Decision decision;

    @Option(names = "--reason", paramLabel = "TEXT", description = "Why, or any reservation.")
    private @Nullable String reason;

    @Option(names = "--reason-file", paramLabel = "FILE", description = "Take the reason from this text file.")
    private @Nullable Path reasonFile;

    @Option(names = "--review-by", paramLabel = "DATE", description = "The date by which to review the decision.")
    private @Nullable String reviewBy;

    @Override
    public void run() {
        boolean bundle = FileKind.of(in).isBundle();
        var declaration = new Declaration(
                role(bundle), decision, reason(), reviewBy == null ? null : WrittenDates.parse(reviewBy));
        KeySource source = key.required(terminal);
        PdfCheck check = bundle
                ? signBundle(source, declaration)
                : new Countersign().run(in, force.target(out), source, declaration);
        terminal.print("Wrote " + out + ".");
        check.signatures().forEach(signature -> SignatureText.of(signature).forEach(terminal::print));
    }

    private PdfCheck signBundle(KeySource source, Declaration declaration) {
        char[] passphrase = FileKind.of(in) == FileKind.ENCRYPTED_BUNDLE ? terminal.bundlePassphrase(in) : null;
        OpenBundle.Opened bundle = new OpenBundle().run(in, Trust.NOBODY, passphrase, terminal.progress());
        try (Engagement _ = bundle.engagement()) {
            if (!bundle.check().notRecomputed().isEmpty()) {
                terminal.tell("Warning: "
                        + English.count(bundle.check().notRecomputed().size(), "verdict")
                        + " cannot be recomputed from this bundle. 'metes verify' lists them.");
            }
            return new CountersignBundle(bundle).run(force.target(out), source, declaration);
        }
    }

    private SignerRole role(boolean bundle) {
        if (role != null) {
            return role;
        }
        if (decision == null ? bundle : decision.role() == SignerRole.REVIEWER) {
            return SignerRole.REVIEWER;
        }
        throw new BadInput("Say who signs: give --as owner or --as reviewer.");
    }

    private @Nullable String reason() {
        if (reasonFile == null) {
            return reason;
        }
        if (reason != null) {
            throw new BadInput("Give --reason or --reason-file, not both.");
        }
        return Decoding.text(SmallFiles.read(reasonFile, 1 << 20, "a reason"));
    }
}
