package app.metes.formats.config.command;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The flags of Firecracker, its jailer or gVisor's runsc, on a command line. */
public final class MonitorFormat extends ConfigurationFormat {
    private static final Set<String> PROGRAMS = Set.of("jailer", "firecracker", "runsc");
    private static final Pattern COMMAND = Pattern.compile(ShellCommands.LEAD_IN
            + "(?:jailer|firecracker|runsc)(?:-v\\d[\\w.-]*+)? ++(?!--?version\\b)(?:-|\\\\|run |do )");

    public MonitorFormat() {
        super(FormatDescriptor.of("monitor-command", "Flags of Firecracker, its jailer or runsc")
                .about(
                        "A pasted `jailer`, `firecracker` or `runsc` command",
                        "Whether the isolation layer is itself confined.")
                .provenInLab()
                .by(sample -> ShellCommands.startsAnyLine(sample, COMMAND))
                .atPrompt(sample -> ShellCommands.typedAtPrompt(sample, COMMAND))
                // The first release stored a daemon.json that names runsc under this format.
                .whenNamed(sample -> sample.has("runtimes")));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            if (file.document().sample().syntax() == Sample.Syntax.JSON) {
                new DaemonSettingsFormat().describe(List.of(file), site);
                continue;
            }
            for (List<Word> words : ShellCommands.of(file)) {
                List<Word> command = ShellCommands.from(words, PROGRAMS);
                if (startsMonitor(command)) {
                    file.reading().record();
                    if (!command.getFirst().text().contains("runsc")) {
                        file.reading().unproven();
                    }
                    site.addSurrounding(new MonitorFlags(command).read());
                }
            }
        }
    }

    /** A script may also copy the program, or ask for its version. */
    private static boolean startsMonitor(List<Word> command) {
        return command.size() > 1 && command.get(1).text().matches("(?!--?version$)[-$].*|run|do|create");
    }
}
