package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.record.Frame;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The three signature fields under their fixed wording. */
record SignaturesChapter(ReportData report, boolean draft) {
    Flow write() {
        Frame frame = report.frame();

        FieldList decisions = new FieldList()
                .with(Text.bold("Accept"), SigningTerms.ACCEPT)
                .with(Text.bold("Narrow"), SigningTerms.NARROW)
                .with(Text.bold("Defer"), SigningTerms.DEFER)
                .with(Text.bold("Reject"), SigningTerms.REJECT);
        Flow chapter = Chapter.SIGNATURES
                .start()
                .lead((draft ? "This is a draft: nobody has signed it. " : "")
                        + "A signature's time is the signer's own clock, and revocation is not checked. "
                        + "Check signatures with “metes verify” or a PDF reader, never by their look.")
                .add(signer(
                        "Assessor", String.join(", ", frame.assessors()), SigningTerms.ASSESSOR, new FieldList(), 84))
                .add(signer("Owner", frame.owner(), SigningTerms.OWNER, decisions, 130))
                .add(signer("Reviewer", frame.reviewer(), SigningTerms.REVIEWER, new FieldList(), 84));
        return new Flow().add(new Block.Together(chapter.blocks()));
    }

    private static Block signer(String role, @Nullable String name, String terms, FieldList choices, int height) {
        String who = English.or(name, role);
        return new Block.Together(new Flow()
                .add(Block.Tone.CAPTION, who.equals(role) ? role : role + ": " + English.clip(who, 70))
                .note(terms)
                .add(choices)
                .add(new Block.SignatureField(role.toLowerCase(Locale.ROOT), role + "'s signature", height))
                .blocks());
    }
}
