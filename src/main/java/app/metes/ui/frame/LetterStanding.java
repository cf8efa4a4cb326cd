package app.metes.ui.frame;

import app.metes.model.English;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.record.Authority;
import app.metes.model.record.Fixture;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Redrawn;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.handover.ReadLetters;
import java.util.List;
import javafx.scene.Node;

/** Says whether the owner has signed a letter for an authority, or whether it rests on a typed name. */
final class LetterStanding {
    private final Workspace workspace;
    private final Redrawn<Mark> view = new Redrawn<>(mark -> List.of(Parts.callout(mark)));
    private List<Object> readFor = List.of();

    LetterStanding(Workspace workspace) {
        this.workspace = workspace;
    }

    Node under(Form<Authority> form) {
        form.watch(this::read);
        return view;
    }

    private void read(Authority authority) {
        List<Object> now = List.of(
                authority,
                workspace.snapshot().evidence(),
                workspace.snapshot().cases(),
                workspace.snapshot().all(Fixture.class));
        if (now.equals(readFor)) {
            return;
        }
        readFor = now;
        workspace.load(_ -> new ReadLetters(workspace.engagement()).run(), letters -> {
            if (now.equals(readFor)) {
                view.show(letters.stream()
                        .filter(letter -> letter.authority().equals(authority.key()))
                        .findFirst()
                        .map(LetterStanding::mark)
                        .orElse(Mark.neutral(
                                "No signed letter is filed, so the report says that the name was typed.")));
            }
        });
    }

    private static Mark mark(SignedLetter letter) {
        String signed = "Signed by " + letter.signer()
                + (letter.signedAt() == null ? "" : " on " + English.day(letter.signedAt())) + ". ";
        return letter.current()
                ? Mark.good(signed + "The key's fingerprint is " + letter.fingerprint() + ".")
                : Mark.warning(signed + String.join(" ", letter.differences()) + " Have a new letter signed.");
    }
}
