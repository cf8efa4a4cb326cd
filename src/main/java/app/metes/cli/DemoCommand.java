package app.metes.cli;

import app.metes.workbench.sample.BuildSamples;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "demo",
        description = "Build the fictional sample engagements, each with a signed PDF.",
        footer = {"", "Example:", "  metes demo samples"})
@SuppressWarnings("NullAway.Init")
final class DemoCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(paramLabel = "DIR", description = "The folder to build them in. Nothing in it is overwritten.")
    private Path folder;

    @Override
    public void run() {
        List<BuildSamples.Built> built = new BuildSamples().run(folder, terminal.progress());
        Layout.table(built.stream()
                        .map(one -> List.of(
                                one.sample().id(),
                                one.conclusion().id(),
                                one.sample().summary()))
                        .toList())
                .forEach(terminal::print);
        terminal.print("");
        terminal.print("Open one:     metes " + built.getFirst().engagement());
        terminal.print("Check a PDF:  metes verify " + built.getFirst().pdf() + " --trust "
                + folder.resolve(BuildSamples.CERTIFICATE));
    }
}
