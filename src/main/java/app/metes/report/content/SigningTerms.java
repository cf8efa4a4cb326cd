package app.metes.report.content;

/** The fixed wording above the signature fields. A signature is made under it, so its meaning must never change. */
public final class SigningTerms {
    public static final String ASSESSOR = "By signing, the assessor states that this document reports the work done "
            + "and the evidence held, within the limits that it names.";
    public static final String OWNER = "By signing, the owner states that they have read this assessment, including "
            + "what lies outside its conclusion, and records one of the decisions below.";
    /** As releases 1 and 2 worded it. */
    public static final String EARLIER_OWNER = OWNER.replace("the decisions", "the four decisions");

    public static final String REVIEWER = "By signing, the reviewer states that they have followed the conclusion "
            + "to its evidence. Any reservation is written in the signature.";

    /** On a letter of authority, in place of the owner's usual statement. */
    public static final String GRANT =
            "By signing, the owner states that they may give this permission, and gives it within the limits that this letter sets.";

    /** On a letter of authority, in place of the assessor's usual statement. */
    public static final String UNDERTAKING =
            "By signing, the assessor agrees to test only what this letter lists, and to stop as it says.";

    /** On a decision sheet, which only the owner signs. */
    public static final String DECISIONS =
            "By signing, the owner states that they may make the decisions on this sheet, and makes them.";

    public static final String ACCEPT =
            "The owner accepts the conclusion, and the risk of what is open or was not examined.";
    public static final String FIX_FIRST =
            "The owner agrees with this assessment, and goes ahead only after what it found is fixed.";
    public static final String NARROW =
            "The owner goes ahead only with the narrower claim or use that the reason states.";
    public static final String DEFER =
            "The owner makes no decision until more evidence is supplied or the review date comes.";
    public static final String REJECT = "The owner does not go ahead on the basis of this assessment.";

    public static final String CONCUR = "The reviewer agrees that the conclusion follows from the evidence.";
    public static final String DISSENT = "The reviewer does not agree with this assessment, and gives the reason.";

    private SigningTerms() {}
}
