package app.metes.formats.config.sandbox;

import app.metes.text.Node;
import java.util.Collection;

/** YAML that is cut at a line's end is still valid, and shows it only where a key is left without its value. */
public final class CutShort {
    private CutShort() {}

    /** @param keys those that mean nothing without a value */
    public static void check(Collection<Node> keys, Sandbox sandbox, SourceFile file) {
        for (Node key : keys) {
            if (key.isNull() && file.document().endsWithKeyAt(key.line())) {
                note("The file ends at " + key.name() + ", which has no value", sandbox, file.at(key));
            }
        }
    }

    public static void note(String sign, Sandbox sandbox, Origin origin) {
        sandbox.doubt(KindSets.EVERYTHING, origin, sign + ", so it may be cut short.", "Collect it again, whole.");
    }
}
