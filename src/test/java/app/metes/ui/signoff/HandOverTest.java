package app.metes.ui.signoff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.model.Progress;
import app.metes.model.assessment.Conclusion;
import app.metes.report.Printed;
import app.metes.seal.key.Decision;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.ui.SiteFixture;
import app.metes.ui.form.SmallEngagement;
import app.metes.ui.workspace.ScreenId;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.firm.FirmSettings;
import app.metes.workbench.handover.OpenSignedPdf;
import app.metes.workbench.handover.WriteReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import org.junit.jupiter.api.Test;

class HandOverTest extends SiteFixture {
    @Slow
    @Test
    void anOwnerTrustsAndCountersignsThePdfAloneAndTheCopyIsFiled() throws IOException {
        Path file = buildSite();
        Path pdf = folder.resolve("signed.pdf");
        try (Engagement engagement = Engagement.open(file)) {
            new WriteReport(engagement)
                    .run(
                            new WriteReport.Request(
                                    OutputFiles.Target.of(pdf),
                                    new KeySource.File(key("Assessor"), PASSPHRASE.toCharArray()),
                                    null,
                                    null,
                                    null),
                            Progress.NONE);
        }
        open(pdf);
        assertThat(shows("Intact but untrusted")).isTrue();
        assertThat(shownText()).containsSubsequence("Compare the fingerprint…", "The decision to make");
        push("Compare the fingerprint…");
        push("It is the fingerprint that they gave me");
        push("Trust");
        assertThat(shows("Intact and trusted")).isTrue();

        Path today = write(
                "today.json",
                SmallEngagement.INSPECT
                        .replace("/keys:/keys:ro", "/keys:/keys")
                        .replace("\"1000\"", "\"1001\", \"Image\": \"worker:2\"")
                        .replace("\"none\"", "\"container:other\""));
        act(() -> window.documents().drop(List.of(today)));
        assertThat(shownText())
                .contains(
                        "The assessment no longer fits",
                        "Host path /keys: It was read-only",
                        "Open egress: It was closed",
                        "was 1000, and is now 1001",
                        "is now worker:2");
        push("Close");
        Path nothing = write(
                "version.json",
                "{\"Client\": {\"Version\": \"39.0.0\", \"ApiVersion\": \"1.52\"}, \"Server\": {\"Version\": \"39.0.0\", \"ApiVersion\": \"1.52\", \"KernelVersion\": \"8.0.0\"}}");
        act(() -> window.documents().drop(List.of(nothing)));
        assertThat(shownText())
                .contains("These files cannot tell whether it still fits")
                .doesNotContain("No drift");
        push("Close");

        Path countersigned = folder.resolve("countersigned.pdf");
        push("Defer");
        fill("Review by", "2099-01-31");
        useKey(key("Owner"));
        files.willChoose(countersigned);
        push("Sign and save…");
        SignatureCheck owners = new OpenSignedPdf()
                .run(countersigned, Trust.NOBODY)
                .check()
                .signatureOf(SignerRole.OWNER)
                .orElseThrow();
        assertThat(owners.decision()).isEqualTo(Decision.DEFER);
        assertThat(owners.reviewBy()).isEqualTo("2099-01-31");

        open(file);
        files.willChoose(countersigned);
        go(ScreenId.SIGN_OFF);
        push("File a countersigned copy…");
        assertThat(shownText()).contains("Owner: Owner (defer)");
    }

    @Slow
    @Test
    void anEncryptedBundleWithARedactedItemOpensReadOnlyAndStartsAWorkingCopy() throws IOException {
        openSite();
        menu("Write the evidence bundle…");
        push("Show where");
        assertThat(shownText()).contains("inspect.json, line 4: API_TOKEN").doesNotContain("tok-9f8e7d6c5b4a");
        useKey(key("Assessor"));
        push("Encrypt the bundle to a passphrase");
        fill("Passphrase for the bundle", PASSPHRASE);
        fill("The same again", PASSPHRASE);
        Path bundle = folder.resolve("bundle.zip.gpg");
        files.willChoose(bundle);
        push("Sign and save…");
        act(() -> services.sheets().clear());

        open(bundle);
        fill("Passphrase", PASSPHRASE);
        push("Open");
        assertThat(workspace().readOnly()).isTrue();
        push("Verification…");
        assertThat(shownText()).contains("Intact but untrusted", "inspect.json");
        push("Close");

        files.willChoose(folder.resolve("review.metes"));
        push("Start a working copy…");
        assertThat(workspace().engagement().takesComments()).isTrue();
        for (String signing : List.of(
                "Sign the assessment…",
                "Write the letter of authority…",
                "Write a brief for customers…",
                "Write the evidence bundle…")) {
            assertThatThrownBy(() -> menu(signing)).hasMessageContaining("is disabled");
        }
        assertThat(assessment().conclusion()).isEqualTo(Conclusion.NOT_SUPPORTED);
    }

    @Slow
    @Test
    void aBriefIsMadeFromTheSignedReport() throws IOException {
        Path file = openSite();
        Path key = key("Assessor");
        menu("Write a brief for customers…");
        assertThat(shownText()).contains("none has been signed");
        act(() -> services.sheets().clear());

        Run.withEnvironment(
                        Map.of("METES_PASSPHRASE", PASSPHRASE),
                        "report",
                        file,
                        "-o",
                        folder.resolve("full.pdf"),
                        "--key",
                        key)
                .succeeded();
        menu("Write a brief for customers…");
        fill("What their customers call the sandbox", "Code Runner");
        useKey(key);
        screenshot("brief");
        Path brief = folder.resolve("brief.pdf");
        files.willChoose(brief);
        push("Sign and save…");
        assertThat(Printed.of(Files.readAllBytes(brief)).pageOne())
                .contains("Code Runner", "Not supported", "1 crossed in a test");

        open(brief);
        assertThat(shownText()).contains("Intact but untrusted", "Compared: every page");
    }

    @Test
    void whatLooksLikeASecretIsMaskedWithOneClickBeforeSigning() throws IOException {
        String odd = "FICTq7Zx2Lm9Vb4Kp8Rt3Wn6";
        openPlan(
                "engagement: {title: Worker, workflow: 'It runs deploy --password swordfish with %s.'}".formatted(odd));
        go(ScreenId.SIGN_OFF);
        push("Sign…");
        assertThat(shownText()).contains("Secrets are masked in 1 place in the report.", "looks like a secret", odd);

        push("Mask it");

        assertThat(shownText()).contains("masked from now on");
        push("Cancel");
        files.willChoose(folder.resolve("records"));
        menu("Plan (YAML)…");
        assertThat(Files.readString(folder.resolve("records.yaml"))).contains("--password [masked] with [masked].");
    }

    @Test
    void anAbsoluteClaimMustBeAcknowledgedAndLeadsToItsField() throws IOException {
        openPlan("engagement: {title: Worker, claim: Escape is impossible.}");
        go(ScreenId.SIGN_OFF);
        push("Sign…");
        useKey(folder.resolve("any.p12"));
        assertThat(this.<Button>find("Sign and save…").isDisabled()).isTrue();
        push("Sign it as it is");
        assertThat(this.<Button>find("Sign and save…").isDisabled()).isFalse();
        push("Cancel");

        files.willChoose(folder.resolve("records"));
        menu("Plan (YAML)…");
        assertThat(Files.readString(folder.resolve("records.yaml"))).contains("Escape is impossible.");

        push(fromFx(() -> workspace()
                .assessed()
                .orElseThrow()
                .checklist(List.of())
                .getFirst()
                .text()));
        assertThat(textIn("#claim")).isEqualTo("Escape is impossible.");
    }

    @Slow
    @Test
    void aSectionIsLeftOutAndTheFirmIsSaved() {
        openWith();
        go(ScreenId.SIGN_OFF);
        click("Sections");
        push("Routes");
        assertThat(snapshot().frame().outline().leftOut()).hasSize(1);

        menu("Your firm…");
        enter("#name", "A fictional firm");
        enter("#colour", "1d4a73");
        push("Save");
        assertThat(FirmSettings.ofUser().read().colour()).isEqualTo("#1d4a73");
    }
}
