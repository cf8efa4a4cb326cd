package app.metes.store.changes;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/**
 * What one change put in one field.
 *
 * @param rivals the values in conflict that an undo brought back; otherwise empty
 */
record Write(Position position, JsonNode value, List<Write> rivals) {
    boolean precedes(Write other) {
        return position.precedes(other.position);
    }
}
