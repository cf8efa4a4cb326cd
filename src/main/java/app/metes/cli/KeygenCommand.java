package app.metes.cli;

import app.metes.seal.key.KeyAlgorithm;
import app.metes.workbench.Passphrases;
import app.metes.workbench.handover.CreateKey;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "keygen",
        description = "Make a signing key, and its certificate beside it as KEY.pem. The passphrase, of "
                + Passphrases.RULE + ", comes from a prompt or METES_PASSPHRASE.",
        footer = {"", "Example:", "  metes keygen assessor.p12 --name \"Lead assessor\""})
@SuppressWarnings("NullAway.Init")
final class KeygenCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(paramLabel = "KEY.p12", description = "The key file to make. It is never overwritten.")
    private Path key;

    @Option(
            names = "--name",
            required = true,
            paramLabel = "NAME",
            description = "The signer's name, as signatures will show it.")
    private String name;

    @Option(
            names = "--algorithm",
            defaultValue = "rsa",
            paramLabel = "rsa|ecdsa",
            description = "RSA of 3,072 bits (the default), or ECDSA on P-256.")
    private KeyAlgorithm algorithm;

    @Override
    public void run() {
        CreateKey.Created created = new CreateKey()
                .run(
                        key,
                        name,
                        algorithm,
                        terminal.passphrase("New passphrase for " + key + " (" + Passphrases.RULE + ")", true));
        terminal.print("Wrote " + created.key() + ". Keep it to yourself.");
        terminal.print("Wrote " + created.certificate() + ". Give it to those who will check your signature.");
        terminal.print("SHA-256 fingerprint: " + created.signer().fingerprint());
    }
}
