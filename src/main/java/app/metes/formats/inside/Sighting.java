package app.metes.formats.inside;

import app.metes.model.fact.Place;
import app.metes.text.Node;
import java.util.List;

/** A path that a survey names, and where it names it. */
record Sighting(String path, Place place) {
    static Sighting of(Node path) {
        return new Sighting(path.textOr(""), path.place());
    }

    static List<String> paths(List<Sighting> sightings) {
        return sightings.stream().map(Sighting::path).distinct().toList();
    }
}
