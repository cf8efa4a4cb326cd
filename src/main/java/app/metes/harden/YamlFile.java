package app.metes.harden;

import app.metes.model.fact.Observation;
import app.metes.secret.Masking;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The documents of a YAML file that is being corrected. Comments are not kept, since one may hold a secret. */
final class YamlFile {
    final List<YamlPart> documents = new ArrayList<>();

    /** The documents as they were last written, by their first lines. A change moves no place until the next writing. */
    private final NavigableMap<Long, Map<String, YamlPart>> written = new TreeMap<>();

    String text() {
        StringBuilder text = new StringBuilder(Hardened.HEADING);
        long line = 2;
        written.clear();
        for (YamlPart document : documents) {
            String yaml = (written.isEmpty() ? "" : "---\n") + document.yaml();
            index(document, "", written.computeIfAbsent(line, _ -> new HashMap<>()));
            text.append(yaml);
            line += yaml.lines().count();
        }
        return text.toString();
    }

    /** The part at which a reader saw it. */
    Optional<YamlPart> blamed(Observation seen) {
        return Optional.ofNullable(written.floorEntry(seen.place().line()))
                .map(document -> document.getValue().get(seen.place().path()));
    }

    /** Masks each secret that is left, and says where. */
    void hideSecrets(Masking masking, Set<String> notes) {
        documents.forEach(document -> document.mask(masking).forEach(value -> {
            String field = value.name().isEmpty() ? value.parent().name() : value.name();
            notes.add("A secret under " + field + " is written as " + Masking.MASK
                    + ". Put its value back before you use the file.");
        }));
    }

    private static void index(YamlPart part, String pointer, Map<String, YamlPart> parts) {
        parts.put(pointer, part);
        List<YamlPart> members = part.members();
        for (int i = 0; i < members.size(); i++) {
            String name = members.get(i).name();
            index(
                    members.get(i),
                    pointer + "/"
                            + (name.isEmpty() ? i : name.replace("~", "~0").replace("/", "~1")),
                    parts);
        }
    }
}
