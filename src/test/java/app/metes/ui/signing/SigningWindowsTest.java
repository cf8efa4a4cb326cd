package app.metes.ui.signing;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.record.Edit;
import app.metes.model.record.Fixture;
import app.metes.model.record.Section;
import app.metes.seal.key.Paper;
import app.metes.seal.key.SignerRole;
import app.metes.ui.SiteFixture;
import app.metes.workbench.handover.ReadLetters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Button;
import org.junit.jupiter.api.Test;

@Slow
class SigningWindowsTest extends SiteFixture {
    @Test
    void theLetterIsSignedWithAKeyThatTheWindowMadeAndSoTrusts() throws IOException {
        Path file = openSite();
        Path letter = Files.writeString(folder.resolve("letter.pdf"), "My own notes.");
        act(() -> new LetterFlow(workspace()).write(null));
        push("Also sign it myself, as the assessor");
        push("Use a smart card or token");
        assertThat(this.<Button>find("Save the letter…").isDisabled()).isTrue();
        push("Also sign it myself, as the assessor");
        files.willChoose(letter);
        push("Save the letter…");
        assertThat(shownText()).contains("is not a PDF");
        assertThat(letter).hasContent("My own notes.");
        push("Replace it");

        open(letter);
        push("Sign as the owner…");
        fill("Your name", "Owner");
        fill("Passphrase", "short");
        fill("Passphrase again", "short");
        push("Sign and save…");
        assertThat(shownText()).contains("The key needs a passphrase of at least 15 characters");
        fill("Passphrase", PASSPHRASE);
        fill("Passphrase again", PASSPHRASE);
        Path signed = folder.resolve("signed.pdf");
        files.willChoose(signed);
        push("Sign and save…");
        assertThat(shownText())
                .contains("Intact and trusted", "Compared: every page", Paper.LETTER.wording(SignerRole.OWNER));

        open(file);
        files.willChoose(signed);
        act(() -> new LetterFlow(workspace()).file());
        assertThat(new ReadLetters(workspace().engagement()).run())
                .singleElement()
                .matches(SignedLetter::current);
        show(Section.AUTHORITIES, "A1");
        assertThat(shownText()).contains("Signed by Owner", "fingerprint");
        act(() -> workspace()
                .edit("Move the fixture", Edit.set(stored(Fixture.class, "F1"), Fixture::resource, "/keys/other")));
        assertThat(shownText()).contains("another test for the test C1", "Have a new letter signed");
    }
}
