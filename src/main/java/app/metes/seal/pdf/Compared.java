package app.metes.seal.pdf;

import app.metes.model.Term;

/** How much of what a PDF shows was compared with what it embeds. */
public enum Compared implements Term {
    EVERY_PAGE("Compared: every page and attachment, with the digests that were recorded when the PDF was made."),
    CONCLUSION_ONLY(
            "Compared: only the conclusion on page one, with the embedded one. An earlier release made this PDF, and recorded no digests of its pages."),
    NO_PAGE("Compared: only the signatures. An earlier release made this PDF, and recorded no digests of its pages.");

    private final String sentence;

    Compared(String sentence) {
        this.sentence = sentence;
    }

    public String sentence() {
        return sentence;
    }
}
