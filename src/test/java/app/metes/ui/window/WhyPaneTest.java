package app.metes.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Role;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Section;
import app.metes.ui.SoundWorkerFixture;
import java.util.Comparator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Test;

class WhyPaneTest extends SoundWorkerFixture {
    private static final String FILES = "Reads and changes only its task's files";

    @Test
    void aProtectionDescendsToItsDoorTheCaseAndTheBytesAndBackUp() {
        openWorker();
        assertPasses();
        click(inOverview(FILES + ": supported. One mount, tested."));
        assertThat(heading()).isEqualTo(FILES);

        click("Host path /keys: held, because the folder's mode shuts the workload out, as C1 confirmed.");
        assertThat(heading()).isEqualTo("Host path /keys");
        assertThat(shows("It is shut, because the folder's mode shuts the workload out."))
                .isTrue();

        click("C1, Read the key: enforced denial. It confirms that the folder's mode shuts the workload out.");
        assertThat(heading()).isEqualTo("C1 · Read the key");

        click("audit.log, lines 1–2");
        assertThat(this.<Label>find(".screen-title").getText()).isEqualTo("Evidence");
        assertThat(shownText()).contains("/keys/canary");

        click("Back to: Overview");
        assertThat(heading()).isEqualTo("C1 · Read the key");
        click("Back to: " + FILES);
        assertThat(heading()).isEqualTo(FILES);
        click("Back to: The conclusion");
        assertThat(heading()).isEqualTo("The conclusion");
    }

    @Test
    void aDoorThatStandsInTheWayIsDecidedWhereItIsExplained() {
        openWorker(alsoMounting("/srv/models:/models:ro"), "{}");
        menu("Show or hide the why pane");
        click(inOverview(FILES + ": inconclusive. Not shown to be shut: host path /srv/models."));
        act(this.<Button>inPane(assessment().obstacles().getFirst().text())::fire);
        act(this.<Button>inPane("Permit…")::fire);
        fill("Why it is exposed", "Shared weights.");
        push("Permit");

        assertPasses();
        assertThat(heading()).isEqualTo("Host path /srv/models");
        assertThat(this.<Label>inPane("Permitted").isVisible()).isTrue();
    }

    @Test
    void eachOfTheDoorsThatOneObstacleFoldsCanBeReached() {
        openWorker(alsoMounting("/srv/a:/a:ro\", \"/srv/b:/b:ro"), "{}");
        assertThat(assessment().obstacles())
                .singleElement()
                .satisfies(one -> assertThat(one.alike()).hasSize(1));
        act(() -> workspace().descendTo(Subject.of(Protection.FILES)));
        click("Host path /srv/b: unexamined.");
        act(this.<Button>inPane("Permit…")::fire);
        fill("Why it is exposed", "Shared weights.");
        push("Permit");
        assertThat(snapshot().all(InterfaceNote.class))
                .extracting(InterfaceNote::label)
                .containsExactly("host-path:/srv/b");
    }

    @Test
    void aMissingDefenceIsNothingToWaive() {
        openWorker();
        show(Section.INTERFACES, "host-users");
        assertThat(shownText())
                .contains("Further defences", "Not needed", Role.DEFENCE.meaning())
                .doesNotContain("Permit…", "Exclude…", "permit or exclude");
    }

    private String heading() {
        return fromFx(() -> ((Label) stage.getScene().lookup("#why").lookup(".heading")).getText());
    }

    private Node inOverview(String text) {
        return within(".argument", text);
    }

    private <N extends Labeled> N inPane(String text) {
        return within("#why", text);
    }

    @SuppressWarnings("unchecked")
    private <N extends Labeled> N within(String part, String text) {
        return (N) fromFx(() -> stage.getScene().lookup(part).lookupAll("*").stream()
                        .filter(node -> node instanceof Labeled one
                                && (text.equals(one.getAccessibleText()) || text.equals(one.getText())))
                        .min(Comparator.comparing(node -> node instanceof Label)))
                .orElseThrow(() -> new AssertionError("Nothing shows \"" + text + "\" in:\n" + shownText()));
    }
}
