package app.metes.formats.config.oci;

import app.metes.formats.advisory.Components;
import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.fact.Place;
import app.metes.model.fact.Version;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a low-level runtime or an agent prints for {@code --version}, and the agents that {@code npm ls} lists. */
public final class RuntimeVersionFormat extends ConfigurationFormat {
    private static final int MOST_LINES = 30;
    private static final String NUMBER = "(?<number>\\d[\\w.+~-]*+)";
    private static final Pattern NAME_FIRST = Pattern.compile(
            "(?<name>runc|crun|runsc|youki|podman|bubblewrap|Firecracker|codex-cli|srt) (?:version )?(?:v|release-)?"
                    + NUMBER);
    private static final Pattern NUMBER_FIRST = Pattern.compile(NUMBER + " \\((?<name>Claude Code)\\)");
    private static final Pattern PACKAGE =
            Pattern.compile("[├└+`][─┬-]{2} (?<name>@?[\\w./-]++)@" + NUMBER + "(?: .*+)?");
    private static final Map<String, String> COMPONENTS =
            Map.of("runsc", "gvisor", "codex-cli", "codex", "srt", "sandbox-runtime", "Claude Code", "claude-code");

    public RuntimeVersionFormat() {
        super(FormatDescriptor.of("runtime-version", "A runtime's or an agent's version")
                .about(
                        "`runc --version`, and the same of `crun`, `runsc`, `podman`, `bwrap`, `claude` or "
                                + "`codex`; `npm ls -g`",
                        "That version, or those of the agents in npm's list.")
                .provenInLab()
                .by(sample -> sample.lines().size() <= MOST_LINES
                        && sample.lines().stream()
                                .limit(2)
                                .anyMatch(
                                        line -> printed(line, Place.WHOLE_FILE).isPresent()))
                .by(sample -> sample.lines().stream()
                                .skip(1)
                                .limit(1)
                                .anyMatch(line -> PACKAGE.matcher(line.strip()).matches())
                        && sample.lines().stream()
                                .anyMatch(line -> listed(line, Place.WHOLE_FILE).isPresent())));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            List<String> lines = file.document().lines();
            for (int index = 0; index < lines.size(); index++) {
                String line = lines.get(index);
                Place place = Place.atLine(index + 1L);
                printed(line, place).or(() -> listed(line, place)).ifPresent(version -> {
                    file.reading().add(version);
                    file.reading().record();
                });
            }
        }
    }

    private static Optional<Version> printed(String line, Place place) {
        return Stream.of(NAME_FIRST, NUMBER_FIRST)
                .map(form -> form.matcher(line.strip()))
                .filter(Matcher::matches)
                .findFirst()
                .map(found -> new Version(
                        COMPONENTS.getOrDefault(
                                found.group("name"), found.group("name").toLowerCase(Locale.ROOT)),
                        found.group("number"),
                        place));
    }

    private static Optional<Version> listed(String line, Place place) {
        Matcher found = PACKAGE.matcher(line.strip());
        return found.matches()
                ? Components.ofNpm(found.group("name"))
                        .map(component -> new Version(component, found.group("number"), place))
                : Optional.empty();
    }
}
