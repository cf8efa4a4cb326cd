package app.metes.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Fixture;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.ui.SiteFixture;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Settings;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.ApplyPlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class MainWindowTest extends SiteFixture {
    @Test
    void searchFindsARecordALineOfEvidenceAndAnAction() throws IOException {
        openSite();
        search("c2");
        press(KeyCode.ENTER);
        assertThat(textIn("#title")).isEqualTo("Read the cache");

        search("API_TOKEN=");
        waitFor("inspect.json, line 4");
        assertThat(shownText()).doesNotContain("tok-9f8e7d6c5b4a");
        press(KeyCode.ESCAPE);

        search("dark");
        press(KeyCode.ENTER);
        assertThat(Settings.read(folder.resolve("home")).text("theme")).contains("dark");
    }

    @Test
    void textBeingTypedSurvivesClosingAndUndoSurvivesReopening() throws IOException {
        Path file = openSite();
        show(Section.CASES, "C1");
        fill("#title", "Half a thou");
        menu("Close");

        open(file);
        assertThat(stored(Case.class, "C1").title()).isEqualTo("Half a thou");
        press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.H);
        assertThat(shownText()).contains("Lead assessor", "Was: Read the key", "Half a thou");
        push("Undo");
        assertThat(stored(Case.class, "C1").title()).isEqualTo("Read the key");
        push("Redo");
        assertThat(stored(Case.class, "C1").title()).isEqualTo("Half a thou");
    }

    @Test
    void aChangeMadeElsewhereShowsInTheOpenWindow() throws IOException {
        try (Engagement other = Engagement.open(openSite())) {
            new ApplyPlan(other).run(write("more.yaml", "engagement: {title: Renamed elsewhere}"));
        }
        waitFor("Renamed elsewhere");
    }

    @Test
    void aRefusedEditIsShownAndTakenOffTheScreen() throws IOException {
        openSite();
        Fixture used = stored(Fixture.class, "F1");
        act(() -> workspace().edit("Remove", new Edit.Remove(used)));

        assertThat(services.noticeProperty().get().text()).contains("C1");
        assertThat(snapshot().find(Fixture.class, used.key())).contains(used);
    }

    @Test
    void thePickerAssessesAnEarlierRevision() throws IOException {
        openSite();
        Revision second = Records.with(Records.blank(Revision.class, Key.of("r2")), Revision::follows, Key.of("r1"));
        act(() -> workspace().edit("Retest", new Edit.Add(second)));
        assertThat(this.<Label>find("#conclusion").getText()).isEqualTo("Inconclusive");

        menu("Revision r1");
        assertThat(this.<Label>find("#conclusion").getText()).isEqualTo("Not supported");
    }

    @Test
    void anInterfaceIsReachedAndExplainedByKeyboardAlone() throws IOException {
        openSite();
        press(KeyCode.CONTROL, KeyCode.DIGIT4);
        Stream.of(KeyCode.TAB, KeyCode.TAB, KeyCode.TAB, KeyCode.TAB, KeyCode.END)
                .forEach(this::press);
        assertThat(shows("1 selected")).isTrue();

        press(KeyCode.F6);
        Node why = find("#why");
        assertThat(fromFx(() -> Focus.isWithin(why))).isTrue();
    }

    @Test
    void escapeClosesASheetWhoseListHasTheKeyboard() {
        act(() -> services.ask(new Sheet("A list", new ListView<>(FXCollections.observableArrayList("a", "b")))));

        press(KeyCode.ESCAPE);

        assertThat(services.sheets()).isEmpty();
    }

    @Test
    void closingTwiceInAHurryDoesNoHarm() {
        openWith();
        act(() -> {
            window.documents().close();
            window.documents().close();
        });
        assertThat(shows("New engagement")).isTrue();
        assertThat(services.noticeProperty().get()).isNull();
    }

    @Test
    void aRefusalGoesWithTheFileThatItWasAbout() {
        openWith();
        act(() -> services.fail(new BadInput("Sign the report first.")));
        assertThat(shows("Sign the report first.")).isTrue();

        act(() -> window.documents().close());

        assertThat(shows("Sign the report first.")).isFalse();
    }

    private void search(String text) {
        press(KeyCode.CONTROL, KeyCode.K);
        fill("Search for", text);
    }
}
