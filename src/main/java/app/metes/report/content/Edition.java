package app.metes.report.content;

/** How much of an assessment a document sets out. Both give the same page one and the same verdicts. */
public enum Edition {
    /** For the owner, who signs it: each thing once, with evidence cited by its number. */
    REPORT,
    /** For a reviewer, who follows it to the bytes: it also keeps every register. */
    READER
}
