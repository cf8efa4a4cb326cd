package app.metes.ui.document;

import app.metes.model.English;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.ReviewShare;
import app.metes.model.record.Frame;
import app.metes.report.content.Markdown;
import app.metes.seal.key.Decision;
import app.metes.seal.key.SignerRole;
import app.metes.seal.pdf.PdfCheck;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import java.util.function.Consumer;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What the owner is asked to decide, and their choices; or, once they have signed, what they decided. */
final class DecisionPane extends VBox {
    private static final int LONGEST_QUOTE = 220;

    DecisionPane(HandOver report, PdfCheck check, Consumer<Decision> signing) {
        super(8);
        Frame frame = report.records().frame();
        boolean open = check.awaiting().contains(SignerRole.OWNER);
        getChildren().add(Labels.heading(open ? "The decision to make" : "The owner's decision"));
        if (English.filled(frame.decision())) {
            getChildren().add(Labels.body(quoted(frame.decision())));
        }
        getChildren()
                .add(Layouts.row(
                        new Badge(Mark.of(report.assessment().conclusion())).filled(),
                        Labels.muted("for revision " + report.assessment().revision())));
        if (English.filled(frame.recommendation())) {
            getChildren()
                    .add(new VBox(
                            2, Labels.caption("The assessor recommends"), Labels.body(quoted(frame.recommendation()))));
        }
        check.signatureOf(SignerRole.REVIEWER)
                .filter(signature -> signature.decision() == Decision.DISSENT)
                .ifPresent(_ -> getChildren()
                        .add(Layouts.marked(
                                Mark.warning("Warning"),
                                Labels.body("The reviewer dissents. Read their reason under Signatures, below."))));
        report.reviews().stream()
                .filter(share -> share.decision() == ReviewShare.Opinion.DISSENT)
                .forEach(share -> getChildren()
                        .add(Layouts.marked(
                                Mark.warning("Warning"),
                                Labels.body(share.reviewer() + " dissented from issue " + share.issue()
                                        + ". See page one."))));
        if (open) {
            VBox choices = new VBox(4, Labels.caption("Choose one, and sign"));
            Decision.of(SignerRole.OWNER)
                    .forEach(decision -> choices.getChildren()
                            .add(Layouts.styled(
                                    Buttons.onward(
                                            decision.title(),
                                            Layouts.row(Layouts.growing(described(decision))),
                                            () -> signing.accept(decision)),
                                    "outlined",
                                    "decision")));
            getChildren().add(choices);
        }
        check.signatureOf(SignerRole.OWNER)
                .ifPresent(signature -> getChildren()
                        .add(Layouts.panel(
                                signature.decision() == null
                                        ? Labels.body("The owner has signed, and named no decision.")
                                        : described(signature.decision()))));
    }

    private static VBox described(Decision decision) {
        return new VBox(1, Labels.line(decision.title(), "strong"), Labels.muted(decision.meaning()));
    }

    /** The page beside it has the rest. */
    private static String quoted(@Nullable String markdown) {
        return English.clip(Markdown.opening(English.or(markdown, "")), LONGEST_QUOTE);
    }
}
