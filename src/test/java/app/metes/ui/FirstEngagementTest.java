package app.metes.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.lab.Lab;
import app.metes.lab.LabRuntime;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.OwnerDecision;
import app.metes.ui.workspace.ScreenId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The walk of docs/first-engagement.md, on a real Podman container. Each step begins with Overview's main button. */
@Slow
class FirstEngagementTest extends SiteFixture {
    private static final int MOST_ACTIONS = 80;
    private static final String TOKEN = "fictional-7c1e9b04d2aa";

    private Lab lab;
    private int pictures;

    @AfterEach
    void closeTheLab() throws IOException {
        if (lab != null) {
            lab.close();
        }
    }

    @Test
    void fromTheFirstFileToASignedPassAndItsBundle() throws IOException {
        startTheCustomersContainer();
        Path first = lab.scratch().resolve("collect");
        picture("start");
        ActionCount count = countActions();
        save("Collect from a sandbox", first);

        frameAndGetPermission(first);
        testFixAndRetest();

        next("Write your recommendation");
        fill("Recommendation", "Use the corrected command in production.");
        next("Sign…");
        fill("Passphrase", PASSPHRASE);
        fill("Passphrase again", PASSPHRASE);
        Path report = save("Sign and save…", folder.resolve("report.pdf"));
        picture("signed");

        next("Write the bundle…");
        fill("Passphrase", PASSPHRASE);
        Path bundle = save("Sign and save…", folder.resolve("bundle.zip"));
        picture("done");

        System.out.println("The walk took " + count.actions().size() + " actions.");
        assertThat(count.actions()).hasSizeLessThanOrEqualTo(MOST_ACTIONS);
        assertThat(assessment().decisions())
                .extracting(OwnerDecision::choice, OwnerDecision::standing)
                .containsExactlyInAnyOrder(
                        tuple(OwnerDecision.Choice.PERMITTED, OwnerDecision.Standing.SIGNED),
                        tuple(OwnerDecision.Choice.ANSWERED_NO, OwnerDecision.Standing.SIGNED));
        assertThat(assessment().caveats()).extracting(Caveat::code).contains(Caveat.Code.ADVISORIES_DISMISSED);
        assertThat(assessment().findings())
                .hasSize(4)
                .allMatch(one -> one.standing() == FindingVerdict.Standing.CLOSED);
        for (Path signed : List.of(report, bundle)) {
            assertThat(Run.metes("verify", signed, "--trust", folder.resolve("home/signing-key-1.pem"))
                            .succeeded()
                            .out())
                    .contains("conclusion: supported within scope");
        }
        assertThat(Files.readString(lab.scratch().resolve("hardened.sh"))).doesNotContain(TOKEN);
        for (Path kept : List.of(report, bundle, folder.resolve("worker.metes"))) {
            Files.copy(
                    kept,
                    Path.of("target", "screenshots", "walk-" + kept.getFileName()),
                    StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private void frameAndGetPermission(Path first) {
        drop(List.of(customerRuns(first)));
        picture("new");
        save("Create…", folder.resolve("worker"));

        next("Start from a pattern…");
        click("A coding agent");
        fill("Owner", "Platform owner");
        click("A copy for testing");
        fill("How the copy differs from production", "One host, with made-up data.");
        picture("pattern");
        press(KeyCode.ENTER);

        next("Record the owner's decisions…");
        click("Permit writing: host-path:" + lab.folder("task"));
        click("No: link-traversal");
        picture("decided");
        Path sheet = save("Record and save the sheet…", folder.resolve("decisions.pdf"));

        next("Plan the tests…");
        fill("Contacts for stopping a test", "Duty engineer, extension 100");
        Path letter = save("Approve and save the letter…", folder.resolve("letter.pdf"));
        picture("awaiting");
        drop(ownerSigns(sheet, letter));
    }

    private void testFixAndRetest() {
        files.willChoose(lab.scratch().resolve("kit1"));
        next("Write the run kit…");
        drop(List.of(customerRuns(lab.scratch().resolve("kit1"))));
        picture("results");
        assertThat(assessment().conclusion()).isEqualTo(Conclusion.NOT_SUPPORTED);

        next("Draft 4 findings");
        next("Write the fix…");
        lab.run(
                        "sh",
                        save("Save the fix…", lab.scratch().resolve("hardened.sh"))
                                .toString())
                .succeeded();

        next("Start the retest…");
        drop(List.of(customerRuns(save("Write the kit…", lab.scratch().resolve("kit2")))));
        picture("retested");

        for (int version = 0; version < 2; version++) {
            next("Review it");
            click("Dismiss…");
            picture("dismiss");
            fill("Reason", "The vendor's package carries the fixes.");
            press(KeyCode.ENTER);
        }
    }

    private void startTheCustomersContainer() throws IOException {
        lab = Lab.open("perl");
        lab.sh("mkdir -m 777 task cache && mkdir -m 755 keys && echo fictional >keys/deploy")
                .succeeded();
        LabRuntime podman = lab.runtime(LabRuntime.Name.PODMAN);
        List<String> flags = new ArrayList<>(List.of("--network=labnet", "-w", "/task", "-e", "API_TOKEN=" + TOKEN));
        Stream.of("task", "cache", "keys")
                .forEach(name -> flags.addAll(podman.mount(lab.folder(name), "/" + name, name.equals("keys"))));
        podman.start("worker", flags);
    }

    private Path customerRuns(Path kit) {
        // The kit's times are whole seconds, and an attempt in the last round's second would be stale.
        lab.sh("sleep 1 && sh " + kit + "/run.sh").succeeded();
        return kit.resolve("results.tar.gz");
    }

    private List<Path> ownerSigns(Path... papers) {
        Path key = key("Platform owner");
        return Stream.of(papers)
                .map(paper -> {
                    Path signed = folder.resolve("signed " + paper.getFileName());
                    Run.withEnvironment(
                                    Map.of("METES_PASSPHRASE", PASSPHRASE),
                                    "sign",
                                    paper,
                                    "-o",
                                    signed,
                                    "--as",
                                    "owner",
                                    "--key",
                                    key)
                            .succeeded();
                    return signed;
                })
                .toList();
    }

    private void next(String button) {
        if (!shows("#next-step")) {
            go(ScreenId.OVERVIEW);
        }
        picture("overview");
        assertThat(this.<Button>find("#next-step").getText()).as(shownText()).isEqualTo(button);
        click("#next-step");
        picture(button.toLowerCase(Locale.ROOT).replaceAll("[^a-z]+", "-"));
    }

    private Path save(String button, Path file) {
        files.willChoose(file);
        click(button);
        return file;
    }

    private void picture(String name) {
        screenshot("walk-%02d-%s".formatted(++pictures, name));
    }
}
