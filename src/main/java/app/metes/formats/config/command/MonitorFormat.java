package app.metes.formats.config.command;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Sample;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The flags of Firecracker, its jailer or gVisor's runsc, on a command line. */
public final class MonitorFormat implements ConfigurationFormat {
    private static final Set<String> PROGRAMS = Set.of("jailer", "firecracker", "runsc");
    private static final Pattern COMMAND = Pattern.compile(ShellCommands.LEAD_IN
            + "(?:jailer|firecracker|runsc)(?:-v\\d[\\w.-]*+)? ++(?!--?version\\b)(?:-|\\\\|run |do )");

    @Override
    public String name() {
        return "monitor-command";
    }

    @Override
    public String title() {
        return "Flags of Firecracker, its jailer or runsc";
    }

    @Override
    public boolean recognisesPrompt(Sample sample) {
        return ShellCommands.typedAtPrompt(sample, COMMAND);
    }

    @Override
    public boolean recognises(Sample sample) {
        return ShellCommands.startsAnyLine(sample, COMMAND);
    }

    /** The first release stored a daemon.json that names runsc under this format. */
    @Override
    public boolean accepts(Sample sample) {
        return recognises(sample) || recognisesPrompt(sample) || sample.has("runtimes");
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
