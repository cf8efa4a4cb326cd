package app.metes.formats.config.kubernetes;

import app.metes.formats.config.docker.Interpolated;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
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

    /** An object, whose fields must all be known ones. Other kinds than Kubernetes' own mix their fields with a pod's. */
    void expect(Node object, KnownKeys known) {
        known.check(pod.isPlain() ? object : Node.MISSING, sandbox, pod.owner().file());
    }

    void notUnderstood(Node field, Set<Kind> governed) {
        sandbox.notUnderstood(
                field.name().matches("\\d+") ? field.parent().name() : field.name(), governed, pod.at(field));
    }

    static boolean isPlaceholder(Node value) {
        String text = value.textOr("");
        return value.isObject()
                || text.contains("{{")
                || text.contains("$(")
                || Interpolated.of(text).variable();
    }
}
