package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.record.Frame;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Signature fields under their fixed wording. */
final class SigningPage {
    static final String HOW_TO_CHECK = "Check a signature with a PDF reader or with “metes verify”, never by its look. "
            + "Its time is the signer's own clock, and “metes verify” does not check revocation.";

    private SigningPage() {}

    static Block chapter(Frame frame, boolean draft) {
        FieldList decisions = new FieldList()
                .with(Text.bold("Accept"), SigningTerms.ACCEPT)
                .with(Text.bold("Fix first"), SigningTerms.FIX_FIRST)
                .with(Text.bold("Narrow"), SigningTerms.NARROW)
                .with(Text.bold("Defer"), SigningTerms.DEFER)
                .with(Text.bold("Reject"), SigningTerms.REJECT);
        FieldList opinions = new FieldList()
                .with(Text.bold("Concur"), SigningTerms.CONCUR)
                .with(Text.bold("Dissent"), SigningTerms.DISSENT);
        return new Block.Together(new Flow()
                .add(new Block.Heading(1, "", "Signatures", "signatures"))
                .lead((draft ? "This is a draft: nobody has signed it. " : "") + HOW_TO_CHECK)
                .add(assessor(frame))
                .add(field("Owner", frame.owner(), SigningTerms.OWNER, decisions, 80))
                .add(field("Reviewer", frame.reviewer(), SigningTerms.REVIEWER, opinions, 140))
                .blocks());
    }

    static Block assessor(Frame frame) {
        return field("Assessor", String.join(", ", frame.assessors()), SigningTerms.ASSESSOR, new FieldList(), 56);
    }

    static Block field(String role, @Nullable String name, String terms, FieldList choices, int height) {
        String who = English.or(name, role);
        return new Block.Together(new Flow()
                .add(Block.Tone.CAPTION, who.equals(role) ? role : role + ": " + English.clip(who, 70))
                .note(terms)
                .add(choices)
                .add(new Block.SignatureField(role.toLowerCase(Locale.ROOT), role + "'s signature", height))
                .blocks());
    }
}
