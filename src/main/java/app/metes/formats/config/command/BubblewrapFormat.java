package app.metes.formats.config.command;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A {@code bwrap} command line. */
public final class BubblewrapFormat extends ConfigurationFormat {
    private static final Pattern COMMAND =
            Pattern.compile(ShellCommands.LEAD_IN + "bwrap ++(?:--(?!version|help)|\\\\|\"?\\$)");

    public BubblewrapFormat() {
        super(FormatDescriptor.of("bwrap", "A bubblewrap command")
                .about("A pasted `bwrap` command, a wrapper script, or its line in `ps`", "The sandbox's interfaces.")
                .provenInLab()
                .by(sample -> ShellCommands.startsAnyLine(sample, COMMAND))
                .atPrompt(sample -> ShellCommands.typedAtPrompt(sample, COMMAND)));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            List<List<Word>> commands = new ArrayList<>();
            for (List<Word> words : ShellCommands.of(file)) {
                if (ShellCommands.from(words, Set.of("bwrap")).size() > 1) {
                    commands.add(words);
                } else {
                    UnreadCommands.note(words, site);
                }
            }
            if (commands.isEmpty()) {
                throw file.document().fault("no bwrap command was found outside comments. Keep only the command.");
            }
            file.reading().records(commands.size());
            commands.forEach(command -> new BubblewrapFlags(command).describe(site));
        }
    }
}
