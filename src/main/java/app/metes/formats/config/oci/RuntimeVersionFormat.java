package app.metes.formats.config.oci;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.fact.Place;
import app.metes.model.fact.Version;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a low-level runtime prints for {@code --version}. */
public final class RuntimeVersionFormat extends ConfigurationFormat {
    private static final int MOST_LINES = 30;
    private static final Pattern LINE = Pattern.compile(
            "^\\s*+(?:(?:runc|crun|runsc|youki|podman|srt) version|bubblewrap|codex-cli|Firecracker) (?:v|release-)?(\\d[\\w.+~-]*+)\\s*+$");

    private static final Map<String, String> COMPONENTS = Map.of("runsc", "gvisor", "srt", "sandbox-runtime", "codex-cli", "codex");

    public RuntimeVersionFormat() {
        super(FormatDescriptor.of("runtime-version", "A runtime's version")
                .onlyIf(sample -> sample.lines().size() <= MOST_LINES)
                .by(sample -> sample.lines().stream().limit(2).anyMatch(LINE.asPredicate())));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            List<String> lines = file.document().lines();
            for (int index = 0; index < lines.size(); index++) {
                Matcher line = LINE.matcher(lines.get(index));
                if (line.find()) {
                    String program = line.group().strip().split(" ", 2)[0].toLowerCase(Locale.ROOT);
                    file.reading()
                            .add(new Version(
                                    COMPONENTS.getOrDefault(program, program), line.group(1), Place.atLine(index + 1L)));
                    file.reading().record();
                }
            }
        }
    }
}
