package app.metes.formats.kit;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import app.metes.model.fact.State;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the run kit's scripts note on the host: what they could not collect, and what remains after clean-up. */
public final class KitNotes extends Format {
    private static final Pattern TITLE = Pattern.compile("(?:Notes|Results) of a Metes run kit");
    private static final Pattern REFUSED = Pattern.compile("Not collected(?: \\(([a-z -]++)\\))?: (.++)");

    private static final String OBEYED = "The host may obey: ";

    public KitNotes() {
        super(FormatDescriptor.of("kit-notes", "Run kit's notes")
                .about(
                        "The run kit's host scripts",
                        "A warning for what remains after clean-up, and for each command that was refused. If the"
                                + " cluster refused to list its Services, policies or bindings, the interfaces that those "
                                + "could open are unknown until you remove the note.")
                .by(sample -> sample.lines().stream()
                        .limit(3)
                        .anyMatch(line -> TITLE.matcher(line.strip()).lookingAt())));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        long number = 0;
        for (String written : document.lines()) {
            Place place = Place.atLine(++number);
            String line = written.strip();
            Matcher refused = REFUSED.matcher(line);
            if (!line.isEmpty()) {
                reading.record();
            }
            if (line.startsWith("REMAINS")) {
                reading.warn(place, "The clean-up left something. " + line);
            } else if (line.startsWith(OBEYED)) {
                reading.warn(
                        place,
                        "The workload can change " + line.substring(OBEYED.length())
                                + ". Ask the owner whether a program of the host runs or obeys it.");
            } else if (refused.matches() && refused.group(1) == null) {
                reading.warn(place, "The run kit could not collect the output of: " + refused.group(2));
            } else if (refused.matches()) {
                String detail = "The run kit could not collect the output of: " + refused.group(2);
                reading.warn(
                        place, detail + ". What that could open stays unknown. Ask for it, then remove this note.");
                for (String kind : refused.group(1).strip().split(" +", -1)) {
                    reading.add(Observation.of(
                            InterfaceKey.parse(kind),
                            State.UNKNOWN,
                            Observation.Basis.UNREAD,
                            null,
                            place,
                            detail + "."));
                }
            }
        }
    }
}
