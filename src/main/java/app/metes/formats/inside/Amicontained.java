package app.metes.formats.inside;

import app.metes.formats.config.classify.Runtimes;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The output of amicontained, in its present layout and its older one. */
public final class Amicontained extends Format {
    private static final Pattern FIRST_LINE = Pattern.compile("(?:^\\s*+|: )Container Runtime: \\S");
    private static final Pattern JOURNAL_PREFIX = Pattern.compile("^.{0,80}?amicontained\\[\\d++]:\\s*+");
    private static final Pattern FIELD = Pattern.compile("([A-Za-z][\\w ]*?)(?: \\(\\d++\\))? ?(?::|->)\\s*+(.*+)");
    private static final Set<String> SILENT_FIELDS = Set.of(
            "has namespaces",
            "user namespace mappings",
            "container",
            "host",
            "range",
            "capabilities",
            "inheritable",
            "blocked syscalls",
            "allowed syscalls",
            "chroot",
            "chroot/pivotroot");

    public Amicontained() {
        super(FormatDescriptor.of("amicontained", "amicontained")
                .about("`amicontained`", "Process and user namespaces, AppArmor, capabilities and seccomp.")
                .onlyIf(sample -> sample.anyLine(FIRST_LINE))
                .by(sample -> sample.contains("Has Namespaces") || sample.contains("Host PID Namespace"))
                .whenNamed(sample -> sample.anyLine(FIRST_LINE)));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var seen = new Observations(Observation.Basis.IN_EFFECT);
        TextLines.read(document, reading, (written, place) -> {
            String line = JOURNAL_PREFIX.matcher(written).replaceFirst("");
            if (line.startsWith("Valid Docker socket")) {
                VisibleSockets.observe(List.of(new Sighting(line.substring(line.lastIndexOf(' ') + 1), place)), seen);
                return true;
            }
            Matcher field = FIELD.matcher(line);
            return field.matches()
                    ? observe(field.group(1).toLowerCase(Locale.ROOT), field.group(2), place, seen)
                    : line.matches("[A-Z0-9_ ]++|Looking for Docker.sock|Chroot.*+");
        });
        reading.record();
        if (!document.text().contains("AppArmor Profile")) {
            reading.warn(Place.WHOLE_FILE, "The output stops before the AppArmor profile, so it was cut off.");
        }
        seen.addTo(reading);
    }

    private static boolean observe(String name, String value, Place place, Observations seen) {
        switch (name) {
            case "container runtime" ->
                Runtimes.isolationLayer(value)
                        .ifPresent(
                                layer -> seen.expose(Kind.ISOLATION_LAYER.key(layer), place, "Detected from inside."));
            // "pid" says whether it has a namespace of its own; the older line says whether it has the host's.
            case "pid", "host pid namespace" -> {
                if (value.equalsIgnoreCase(name.equals("pid") ? "false" : "true")) {
                    seen.expose(Kind.HOST_PID.key(), place, "The process has no process namespace of its own.");
                }
            }
            case "user", "user namespace" -> {
                if (value.equalsIgnoreCase("false")) {
                    seen.expose(Kind.HOST_USERS.key(), place, "The process has no user namespace of its own.");
                }
            }
            case "apparmor profile" -> {
                if (value.matches("unconfined|none|.*\\((complain|unconfined)\\)")) {
                    seen.expose(
                            Kind.APPARMOR_UNCONFINED.key(), place, "No AppArmor profile is enforced: " + value + ".");
                }
            }
            case "effective", "permitted", "ambient" -> Privileges.held(List.of(value.split("\\s+")), place, seen);
            case "bounding" -> Privileges.bounding(List.of(value.split("\\s+")), place, seen);
            case "seccomp" -> Privileges.seccompMode(value.equals("disabled") ? 0L : 2L, place, seen);
            default -> {
                return SILENT_FIELDS.contains(name);
            }
        }
        return true;
    }
}
