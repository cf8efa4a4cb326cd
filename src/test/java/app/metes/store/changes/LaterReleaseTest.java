package app.metes.store.changes;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Records;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.store.Examples;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import org.junit.jupiter.api.Test;

class LaterReleaseTest {
    private final ChangeLog log = new ChangeLog(List.of(new ChangeDraft().seal(ChangeKind.CREATE, List.of(), "a", "")));

    private void append(ChangeDraft draft) {
        log.append(draft.seal(ChangeKind.EDIT, log.heads(), "a", "Edit"));
    }

    private void edit(Edit edit) {
        append(Editing.draft(log, new Projection(log), List.of(edit), "a"));
    }

    @Test
    void fieldsTermsAndSectionsThatThisReleaseDoesNotKnowAreKept() {
        edit(new Edit.Add(Examples.aCase("C1", "One")));
        RecordHistory record = log.records().iterator().next();
        ChangeDraft later = new ChangeDraft();
        later.write(record.id, "colour", TextNode.valueOf("teal"));
        later.write(record.id, "operation", TextNode.valueOf("teleport"));
        later.write(
                record.id, "relies-on", Values.object().put("by", "Reviewer").put("mood", "calm"));
        later.write("gadgets/" + Salted.random(), "key", TextNode.valueOf("G1"));
        append(later);

        Case read = new Projection(log).snapshot().cases().getFirst();
        assertThat(read.title()).isEqualTo("One");
        edit(Edit.set(read, Case::reliesOn, Records.with(read.reliesOn(), Case.Reliance::by, "Owner")));

        assertThat(record.fields().path("colour").asText()).isEqualTo("teal");
        assertThat(record.fields().path("operation").asText()).isEqualTo("teleport");
        assertThat(record.fields().path("relies-on"))
                .isEqualTo(Values.object().put("by", "Owner").put("mood", "calm"));
    }
}
