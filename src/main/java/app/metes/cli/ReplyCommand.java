package app.metes.cli;

import app.metes.workbench.Engagement;
import app.metes.workbench.review.WriteReply;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "reply",
        description =
                "Sign a working copy's marks and comments as one small file, which the assessor merges. It holds no evidence.",
        footer = {"", "Example:", "  metes reply review.metes -o reply.zip --key reviewer.p12"})
@SuppressWarnings("NullAway.Init")
final class ReplyCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final KeyOptions key = new KeyOptions();

    @Parameters(paramLabel = "COPY.metes", description = "The reviewer's working copy.")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "REPLY.zip",
            description = "Where to write the reply.")
    private Path out;

    @Override
    public void run() {
        try (Engagement copy = Engagement.open(file)) {
            WriteReply.Written written =
                    new WriteReply(copy).run(force.target(out), key.required(terminal), terminal.progress());
            terminal.print("Wrote " + out + ", signed by " + written.signer().name() + ": "
                    + WriteReply.tally(written.comments()) + ".");
        }
    }
}
