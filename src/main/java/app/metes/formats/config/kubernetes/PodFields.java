package app.metes.formats.config.kubernetes;

import app.metes.formats.config.docker.Interpolated;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;

/** Reads a pod's fields into a sandbox, leaving unknown whatever has the wrong shape or is still a placeholder. */
record PodFields(Pod pod, Sandbox sandbox) {
    void flag(Node field, Flag flag, boolean byDefault) {
        flag(field, flag, byDefault, true);
    }

    /** @param exposing the value of the field that turns the flag on */
    void flag(Node field, Flag flag, boolean byDefault, boolean exposing) {
        Boolean value = field.bool();
        if (value != null) {
            sandbox.flag(flag).state(value == exposing, pod.at(field));
        } else if (field.isPresent()) {
            notUnderstood(field, flag == Flag.PRIVILEGED ? KindSets.PRIVILEGED : Set.of(flag.kind()));
        }
        sandbox.flag(flag).assume(byDefault);
    }

    /** The objects of a list. */
    List<Node> objects(Node list, Set<Kind> governed) {
        if ((list.isPresent() && !list.isArray()) || !list.items().stream().allMatch(Node::isObject)) {
            notUnderstood(list, governed);
        }
        return list.itemsOrSelf().stream().filter(Node::isObject).toList();
    }

    /** An object, whose fields must all be known ones. */
    void expect(Node object, Set<String> known, Set<Kind> governed) {
        if (object.isPresent() && !object.isObject()) {
            notUnderstood(object, governed);
        }
        for (Node field : object.fields().values()) {
            if (!known.contains(field.name()) && !field.name().startsWith("$")) {
                String why = field.name() + " is not a field that Metes knows in this place.";
                sandbox.doubt(governed, pod.at(field), why);
                pod.at(field).warn(why + " What it might govern is not taken as closed.");
            }
        }
    }

    void notUnderstood(Node field, Set<Kind> governed) {
        sandbox.notUnderstood(
                field.name().matches("\\d+") ? field.parent().name() : field.name(), governed, pod.at(field));
    }

    static boolean isPlaceholder(Node value) {
        return value.isObject() || Interpolated.of(value.textOr("")).variable();
    }

    static Set<String> words(String text) {
        return Set.of(text.strip().split("\\s+"));
    }
}
