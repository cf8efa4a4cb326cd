package app.metes.formats.inside;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.BadInput;
import app.metes.model.catalogue.Capabilities;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A process's {@code /proc/PID/status}, whole or only the lines that matter. */
public final class ProcStatus extends Format {
    private static final Pattern FIELD = Pattern.compile("([A-Za-z][\\w()]*+):\\s*+(.*+)");
    private static final Pattern CAPABILITIES = Pattern.compile("^\\s*+Cap(?:Inh|Prm|Eff|Bnd):\\s++\\p{XDigit}");
    private static final Pattern THREAD_GROUP = Pattern.compile("^\\s*+Tgid:\\s++\\d");

    private record Line(String name, String value, Place place) {}

    public ProcStatus() {
        super(FormatDescriptor.of("proc-status", "Process status (/proc/self/status)")
                .about("`cat /proc/self/status`", "User, capabilities, `no_new_privs` and seccomp.")
                .byLine(CAPABILITIES)
                .byLine(THREAD_GROUP));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        List<Map<String, Line>> processes = new ArrayList<>();
        TextLines.read(document, reading, (text, place) -> {
            Matcher field = FIELD.matcher(text);
            if (!field.matches()) {
                return false;
            }
            if (processes.isEmpty() || processes.getLast().containsKey(field.group(1))) {
                processes.add(new HashMap<>());
            }
            processes.getLast().put(field.group(1), new Line(field.group(1), field.group(2), place));
            return true;
        });
        var seen = new Observations(Observation.Basis.IN_EFFECT);
        for (Map<String, Line> process : processes) {
            observe(process, seen, document);
            reading.record();
            Stream.of("Uid", "CapEff", "CapBnd", "NoNewPrivs", "Seccomp")
                    .filter(name -> !process.containsKey(name))
                    // gVisor never prints this line, and the one after it shows that nothing was cut.
                    .filter(name -> !name.equals("NoNewPrivs") || !process.containsKey("Seccomp"))
                    .forEach(
                            name -> reading.warn(
                                    Place.WHOLE_FILE,
                                    "There is no " + name
                                            + " line, so it says nothing of that. The kernel may be old, or the file cut off."));
        }
        seen.addTo(reading);
    }

    private static void observe(Map<String, Line> process, Observations seen, Document document) {
        Line uids = process.get("Uid");
        if (uids != null && List.of(uids.value().split("\\s+")).contains("0")) {
            Privileges.user(0L, uids.place(), seen);
        }
        Stream.of("CapEff", "CapPrm", "CapAmb")
                .map(process::get)
                .filter(Objects::nonNull)
                .forEach(set -> Privileges.held(capabilities(set, document), set.place(), seen));
        Line flag = process.get("NoNewPrivs");
        Line bounding = process.get("CapBnd");
        if (flag != null) {
            Privileges.noNewPrivileges(number(flag, document), flag.place(), seen);
        }
        if (bounding != null && (flag == null || number(flag, document) == 0)) {
            Privileges.bounding(capabilities(bounding, document), bounding.place(), seen);
        }
        Line seccomp = process.get("Seccomp");
        if (seccomp != null) {
            Privileges.seccompMode(number(seccomp, document), seccomp.place(), seen);
        }
    }

    private static List<String> capabilities(Line set, Document document) {
        if (!set.value().matches("\\p{XDigit}{16}")) {
            throw damaged(set, "16 hexadecimal digits", document);
        }
        return Capabilities.ofMask(Long.parseUnsignedLong(set.value(), 16));
    }

    private static long number(Line flag, Document document) {
        if (!flag.value().matches("\\d")) {
            throw damaged(flag, "one digit", document);
        }
        return Long.parseLong(flag.value());
    }

    private static BadInput damaged(Line line, String expected, Document document) {
        return document.fault(
                line.place().line(),
                line.name() + " should be " + expected + ". The file is cut off or altered; collect it again.");
    }
}
