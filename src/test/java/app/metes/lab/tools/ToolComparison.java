package app.metes.lab.tools;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.Configurations;
import app.metes.formats.spi.Document;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sets what a reader says of one file after another beside what really happened. */
final class ToolComparison {
    private final Map<String, Integer> figures = new TreeMap<>();
    private final List<String> disagreements = new ArrayList<>();
    private SeededSettings settings;
    private Reading reading;

    void turnTo(String file, String text, SeededSettings chosen) {
        settings = chosen;
        reading = Configurations.readTogether(List.of(Document.of(file, text))).getFirst();
        figures.merge("sandboxes", 1, Integer::sum);
    }

    void door(InterfaceKey key, boolean open) {
        compare(key, key.toString(), open, state(key));
    }

    /** The reader lists every folder, so one that it does not cover counts as closed. */
    void folder(String folder, boolean writing, boolean open) {
        InterfaceKey key = Kind.HOST_PATH.key(folder);
        Predicate<Observation> covers = one -> one.key().target() != null
                && Path.of(folder).startsWith(onTheHost(one.key().target()))
                && !(writing && Boolean.TRUE.equals(one.readOnly()));
        compare(key, (writing ? "writing " : "reading ") + folder, open, state(Kind.HOST_PATH, covers, true));
    }

    /** Where egress is not closed, the list of destinations is not whole. */
    void destination(String place, boolean open) {
        InterfaceKey key = Kind.ALLOWED_DESTINATION.key(place);
        boolean listsAll = state(Kind.OPEN_EGRESS.key()) == State.CLOSED;
        compare(key, place, open, state(Kind.ALLOWED_DESTINATION, one -> covers(one, key), listsAll));
    }

    /** The lab must have seen doors of both sorts, or it has shown nothing. */
    void requireAgreement(String tool) {
        System.out.println(tool + ": " + figures);
        disagreements.forEach(System.out::println);
        assertThat(disagreements.size())
                .as("disagreements, which are printed above")
                .isZero();
        assertThat(figures).containsKeys("agreed closed", "agreed exposed");
    }

    private State state(InterfaceKey key) {
        Kind kind = key.builtIn().orElseThrow();
        boolean closed = said(kind).anyMatch(one -> one.state() == State.CLOSED)
                || reading.listings().stream().anyMatch(listing -> listing.kind() == kind);
        return state(kind, one -> covers(one, key), closed);
    }

    private State state(Kind kind, Predicate<Observation> covers, boolean closedOtherwise) {
        if (said(kind).filter(one -> one.state() == State.EXPOSED).anyMatch(covers)) {
            return State.EXPOSED;
        }
        return closedOtherwise && said(kind).noneMatch(one -> one.state() == State.UNKNOWN)
                ? State.CLOSED
                : State.UNKNOWN;
    }

    private Stream<Observation> said(Kind kind) {
        return reading.observations().stream().filter(one -> one.key().is(kind));
    }

    private void compare(InterfaceKey key, String what, boolean open, State state) {
        String result = "agreed " + state.id();
        if (state == State.UNKNOWN) {
            result = "unknown";
        } else if (state == State.EXPOSED && !open && settings.narrowed().contains(key.kind())) {
            result = "exposed on purpose, and shut";
        } else if (open != (state == State.EXPOSED)) {
            result = "disagreed";
            disagreements.add(what + " is read as " + state.id() + " in " + settings.lines());
        }
        figures.merge(result, 1, Integer::sum);
    }

    private static boolean covers(Observation one, InterfaceKey key) {
        return key.parsed().isWithin(one.key().parsed())
                || List.of("*", "ALL").contains(String.valueOf(one.key().target()));
    }

    private static Path onTheHost(String written) {
        return Path.of(ToolHost.PROJECT)
                .resolve(written.replaceFirst("^~", ToolHost.HOME)
                        .replace("$TMPDIR", ToolHost.TEMPORARY)
                        .replace("/**", ""))
                .normalize();
    }
}
