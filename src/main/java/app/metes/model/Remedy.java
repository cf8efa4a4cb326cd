package app.metes.model;

/**
 * What the user can do about a fault or a warning. Its own advice names no flag, command or button: the command line and
 * the window each have better words for their reader.
 */
public enum Remedy implements Term {
    GIVE_ZONE("Give the file's time zone."),
    GIVE_REGION("Give the file's region as its time zone, such as Europe/London."),
    GIVE_OFFSET("Give the file's offset as its time zone, such as +01:00."),
    GIVE_DATE("Give the file's first day."),
    GIVE_DATE_AND_ZONE("Give the file's first day and its time zone."),
    KEEP_UNREAD("To keep it unread, import it as an attachment."),
    DETECT_FORMAT("Name no format, to have it detected."),
    FORMAT_OR_MAPPING("Give a format or a column mapping, not both."),
    GIVE_MAPPING("Give it a column mapping."),
    CREATE_ENGAGEMENT("Create an engagement first."),
    VERIFY_ENGAGEMENT("Verify the engagement, to see what is damaged."),
    RECOVER_ENGAGEMENT("Recover the engagement, to save all that can be read."),
    MAKE_KEY("Make a signing key first."),
    SIGN_REPORT("Sign the report first."),
    PURGE_EARLY("Wait until then, or confirm that it may be purged early."),
    REPLACE_ANYWAY("Choose another name, or confirm that it may be replaced.");

    private final String advice;

    Remedy(String advice) {
        this.advice = advice;
    }

    public String advice() {
        return advice;
    }
}
