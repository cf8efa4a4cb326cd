package app.metes.formats.config.compose;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.Variable;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file of variables, which joins the workloads that name it. */
public final class EnvFileFormat extends ConfigurationFormat {
    private static final Pattern FILE_NAME = Pattern.compile("(?i)(?:.*[._-])?env(?:ironment)?(?:\\.[\\w.-]++)?");
    private static final Pattern ASSIGNMENT =
            Pattern.compile("\\s*+(?:export ++)?([A-Za-z_][\\w.-]*+)\\s*+(?:[=:]\\s*+(.*+))?");
    private static final Pattern FIRST = Pattern.compile("\\s*+(?:export ++)?[A-Za-z_][\\w.-]*+=");

    public EnvFileFormat() {
        super(FormatDescriptor.of("env-file", "File of environment variables")
                .about("A file such as `.env` or `worker.env`", "Variables. Under any other name, give the format.")
                .checkedAgainst("the Compose specification of 2026-06-23")
                // Many files hold such lines, so the name has to say what this one is.
                .onlyIf(sample -> FILE_NAME.matcher(sample.name()).matches()
                        && !sample.name().matches(".*\\.(sh|py|toml|ini|log)"))
                .by(EnvFileFormat::beginsWithVariable)
                .whenNamed(EnvFileFormat::beginsWithVariable));
    }

    private static boolean beginsWithVariable(Sample sample) {
        return sample.lines().stream()
                .filter(line -> !line.strip().startsWith("#"))
                .limit(2)
                .anyMatch(line -> FIRST.matcher(line).lookingAt());
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        files.forEach(file -> site.defineVariables(file, variables(file)));
    }

    private static List<Variable> variables(SourceFile file) {
        List<Variable> variables = new ArrayList<>();
        List<String> lines = file.document().lines();
        for (int index = 0; index < lines.size(); index++) {
            Origin origin = file.atLine(index + 1L);
            String line = lines.get(index);
            Matcher assignment = ASSIGNMENT.matcher(line);
            if (assignment.matches()) {
                String value = assignment.group(2);
                if (value != null && value.matches("[\"'].*")) {
                    int last = closingLine(lines, index, value);
                    value = Stream.concat(Stream.of(value), lines.subList(index + 1, last + 1).stream())
                            .collect(Collectors.joining("\n"));
                    int end = value.lastIndexOf(value.charAt(0));
                    value = value.substring(1, end > 0 ? end : value.length());
                    index = last;
                } else if (value != null) {
                    value = value.split(" #", 2)[0].strip();
                }
                if (value != null) {
                    origin.maskSecrets(assignment.group(1), value);
                }
                variables.add(new Variable(assignment.group(1), value, false, origin));
                file.reading().record();
            } else if (!line.isBlank() && !line.strip().startsWith("#")) {
                file.reading().skip(origin.place(), "This line sets no variable, so it was passed over.");
            }
        }
        return variables;
    }

    /** A quoted value, such as a key, may run over several lines. It stops before one that sets another variable. */
    private static int closingLine(List<String> lines, int first, String value) {
        char quote = value.charAt(0);
        int last = first;
        boolean closed = value.indexOf(quote, 1) > 0;
        while (!closed
                && last + 1 < lines.size()
                && !lines.get(last + 1).matches("[A-Za-z_]\\w*+=(?:[^=\"']|[\"'].).*")) {
            closed = lines.get(++last).indexOf(quote) >= 0;
        }
        return last;
    }
}
