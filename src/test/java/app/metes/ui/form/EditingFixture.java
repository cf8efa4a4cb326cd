package app.metes.ui.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Edit;
import app.metes.model.record.Keyed;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Source;
import app.metes.plan.PlanReader;
import app.metes.ui.WindowFixture;
import app.metes.ui.workspace.ScreenId;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.EditRecords;
import app.metes.workbench.evidence.ImportEvidence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ListView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A window, with the steps by which forms are filled in. */
public abstract class EditingFixture extends WindowFixture {
    /** Presses a button without moving the pointer, which is much quicker. */
    protected void push(String query) {
        ButtonBase button = find(query);
        assertThat(button.isDisabled()).as(query + " is disabled").isFalse();
        act(button::fire);
    }

    /** Opens a list, narrows it by this text and takes the first choice. */
    protected void pick(String query, String text) {
        push(query);
        fill("#picker-filter", text);
        ListView<?> list = find("#picker-list");
        assertThat(list.getItems()).as("choices for " + text).isNotEmpty();
        key(find("#picker-filter"), KeyCode.ENTER);
    }

    /** Fills a field and leaves it. */
    protected void enter(String query, String text) {
        fill(query, text);
        act(() -> stage.getScene().getRoot().requestFocus());
    }

    protected void key(Node target, KeyCode code) {
        act(() ->
                Event.fireEvent(target, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, false, false, false, false)));
    }

    protected String textIn(String query) {
        TextInputControl field = find(query);
        return fromFx(field::getText);
    }

    protected <K extends Keyed> K stored(Class<K> type, String key) {
        return workspace().engagement().snapshot().find(type, Key.of(key)).orElseThrow();
    }

    protected void show(Section section, String label) {
        act(() -> workspace().show(new Subject(section, label)));
    }

    /** Imports files through the Evidence screen. */
    protected void importFiles(Source source, Path... paths) {
        go(ScreenId.EVIDENCE);
        files.willChoose(paths);
        push("Import files…");
        for (Path path : paths) {
            push(path.getFileName() + (source == Source.HOST ? ": On the host" : ": Inside the sandbox"));
        }
        push("Import");
    }

    protected void importText(String name, Source source, String text) throws IOException {
        importFiles(source, Files.writeString(folder.resolve(name), text));
    }

    protected void openSmallEngagement() {
        openPrepared(SmallEngagement.PLAN, engagement -> {
            take(engagement, "inspect.json", Source.HOST, SmallEngagement.INSPECT);
            take(engagement, "audit.log", Source.HOST, SmallEngagement.AUDIT);
            take(engagement, "probes.jsonl", Source.WORKLOAD, SmallEngagement.PROBES);
        });
    }

    /** Opens an engagement with the records of this plan. */
    protected void openPlan(String yaml) {
        openPrepared(yaml, _ -> {});
    }

    protected void openPrepared(String plan, Consumer<Engagement> evidence) {
        Path file = folder.resolve("test.metes");
        try (Engagement engagement = Engagement.create(file)) {
            EditRecords edit = new EditRecords(engagement);
            edit.run("Start", List.of(new Edit.Add(Records.blank(Revision.class, Key.of("r1")))));
            edit.run("Set up", PlanReader.edits(plan.getBytes(UTF_8), "plan.yaml", engagement.snapshot()));
            evidence.accept(engagement);
        }
        open(file);
    }

    protected static void take(Engagement engagement, String name, Source source, String text) {
        new ImportEvidence(engagement)
                .run(name, text.getBytes(UTF_8), ImportEvidence.Request.of(List.of(), null, source), Progress.NONE);
    }
}
