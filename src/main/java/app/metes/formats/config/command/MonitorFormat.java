package app.metes.formats.config.command;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Sample;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The flags of Firecracker, its jailer or gVisor's runsc: on a command line, or as a runtime in Docker's daemon.json. */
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
        return ShellCommands.startsAnyLine(sample, COMMAND)
                || sample.values("runtimes", "*", "path").stream().anyMatch(path -> path.endsWith("runsc"));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (List<Word> words : commands(file)) {
                List<Word> command = ShellCommands.from(words, PROGRAMS);
                boolean daemon = file.document().sample().syntax() == Sample.Syntax.JSON;
                if (!command.isEmpty() && (daemon || startsMonitor(command))) {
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

    private static List<List<Word>> commands(SourceFile file) {
        if (file.document().sample().syntax() != Sample.Syntax.JSON) {
            return ShellCommands.of(file);
        }
        return file.objects().stream()
                .flatMap(daemon -> daemon.get("runtimes").children().stream())
                .map(runtime -> Stream.concat(
                                Stream.of(runtime.get("path")), runtime.get("runtimeArgs").items().stream())
                        .map(word -> new Word(word.textOr(""), file.at(word)))
                        .toList())
                .toList();
    }
}
