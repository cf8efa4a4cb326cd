package app.metes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Progress;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Source;
import app.metes.seal.key.KeyAlgorithm;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.form.SmallEngagement;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.ApplyPlan;
import app.metes.workbench.evidence.ImportEvidence;
import app.metes.workbench.handover.CreateKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** A window on the small engagement, which is built before it opens so that each test starts at its own task. */
public abstract class SiteFixture extends EditingFixture {
    protected static final String PASSPHRASE = "correct horse battery";

    protected Path buildSite() throws IOException {
        Path file = folder.resolve("site.metes");
        try (Engagement engagement = Engagement.create(file)) {
            new ApplyPlan(engagement).run(write("plan.yaml", SmallEngagement.PLAN));
            ImportEvidence importing = new ImportEvidence(engagement);
            List<Path> host =
                    List.of(write("inspect.json", SmallEngagement.INSPECT), write("audit.log", SmallEngagement.AUDIT));
            importing.run(ImportEvidence.Request.of(host, null, Source.HOST), Progress.NONE);
            importing.run(
                    ImportEvidence.Request.of(
                            List.of(write("probes.jsonl", SmallEngagement.PROBES)), null, Source.WORKLOAD),
                    Progress.NONE);
        }
        return file;
    }

    protected Path openSite() throws IOException {
        Path file = buildSite();
        open(file);
        return file;
    }

    protected Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    protected Path key(String owner) {
        Path key = folder.resolve(owner + ".p12");
        new CreateKey().run(key, owner, KeyAlgorithm.ECDSA, PASSPHRASE.toCharArray());
        return key;
    }

    protected void useKey(Path key) {
        fill("Signing key", key.toString());
        fill("Passphrase", PASSPHRASE);
    }

    /** Chooses from the menu bar, or from a button's own menu. */
    protected void menu(String label) {
        MenuItem item = fromFx(() -> stage.getScene().getRoot().lookupAll(".menu-button").stream()
                .flatMap(button -> ((MenuButton) button).getItems().stream())
                .filter(candidate -> label.equals(candidate.getText()))
                .findFirst()
                .orElseThrow());
        assertThat(item.isDisable()).as(label + " is disabled").isFalse();
        act(item::fire);
    }

    protected void choose(String list, int index) {
        ComboBox<?> box = find(list);
        act(() -> box.getSelectionModel().select(index));
    }

    protected void waitFor(String text) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!shownText().contains(text) && System.nanoTime() < deadline) {
            robot.sleep(50);
            settle();
        }
        assertThat(shownText()).contains(text);
    }

    protected InterfaceVerdict verdictOn(String key) {
        return assessment().interfaceVerdict(InterfaceKey.parse(key)).orElseThrow();
    }
}
