package app.metes.formats.inside;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.Records;
import app.metes.model.catalogue.Escape;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the run kit found in a sandbox's mounts that leads out of them, and the files that its processes inherit. */
public final class MountContents extends Format {
    private static final Pattern TITLE = Pattern.compile("^What lies in the mounts of a sandbox");

    public MountContents() {
        super(FormatDescriptor.of("mount-contents", "What lies in the mounts")
                .about(
                        "The run kit's `collect.sh`, which needs `find` on the host or inside",
                        "The sockets in the workload's mounts, the writable files there that have another name "
                                + "elsewhere, the host's own mounts below them, the writable folders that the host obeys, "
                                + "and the files that a new process inherits. Each is exposed.")
                .by(sample -> sample.lines().stream().limit(1).anyMatch(TITLE.asPredicate())));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var seen = new Observations(Observation.Basis.IN_EFFECT);
        List<Sighting> sockets = new ArrayList<>();
        List<String> workloads = new ArrayList<>();
        TextLines.read(document, reading, (line, place) -> {
            String sort = line.split(" ", 2)[0];
            String name = line.substring(sort.length()).strip();
            if (name.isEmpty()) {
                return false;
            }
            switch (sort) {
                case "workload" -> workloads.add(name);
                case "socket" -> sockets.add(new Sighting(name, place));
                case "linked" ->
                    seen.expose(
                            Kind.SHARED_VOLUME.key("hard-links"),
                            place,
                            name + " has one more name outside its mount, so a change to it changes that file too.");
                case "hidden" ->
                    Optional.of(Kind.HOST_COMMAND.key(name))
                            .filter(Escape.OBEYED_FOLDER::isShownBy)
                            .ifPresent(key -> seen.expose(
                                    key, place, "The workload can change it, and it lies in a folder of the host."));
                case "below" ->
                    seen.exposeAt(Kind.HOST_PATH.key(name), name, null, place, "The host mounts more there.");
                case "inherited" ->
                    seen.expose(
                            Kind.HOST_PATH.key(name),
                            place,
                            "A new process in the sandbox already has it open, so it needs no mount.");
                default -> {
                    return TITLE.matcher(line).find();
                }
            }
            reading.record();
            return true;
        });
        VisibleSockets.observe(sockets, seen);
        // The host writes the first name. Any later one is the workload's own word.
        seen.all()
                .forEach(one -> reading.add(
                        workloads.isEmpty() ? one : Records.with(one, Observation::workload, workloads.getFirst())));
    }
}
