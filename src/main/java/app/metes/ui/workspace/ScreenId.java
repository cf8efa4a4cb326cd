package app.metes.ui.workspace;

import app.metes.model.assessment.Subject;
import app.metes.model.record.Section;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The screens, in the order of the method and of the rail. */
public enum ScreenId {
    OVERVIEW("Overview", Feather.HOME),
    FRAME("Frame", Feather.CROSSHAIR),
    EVIDENCE("Evidence", Feather.FILE_TEXT),
    SURFACE("Surface", Feather.LIST),
    MAP("Boundary map", Feather.MAP),
    CASES("Tests", Feather.TARGET),
    SIGNALS("Signals", Feather.ACTIVITY),
    CONTROLS("Safeguards", Feather.SHIELD),
    FINDINGS("Findings", Feather.FLAG),
    DISAGREEMENTS("Disagreements", Feather.MESSAGE_SQUARE),
    DEPENDENCIES("Dependencies", Feather.LINK),
    OPTIONS("Options", Feather.COLUMNS),
    SIGN_OFF("Sign off", Feather.PEN_TOOL),
    REVIEW("Review", Feather.USER_CHECK),
    HISTORY("History", Feather.CLOCK);

    private final String title;
    private final Feather icon;

    ScreenId(String title, Feather icon) {
        this.title = title;
        this.icon = icon;
    }

    /** The frame's summary and recommendation are written beside the document. */
    public static ScreenId of(Subject subject) {
        return subject.section() == Section.ENGAGEMENT && subject.label().equals("summary")
                ? SIGN_OFF
                : of(subject.section());
    }

    /** Where the records of a section are edited. */
    public static ScreenId of(Section section) {
        return switch (section) {
            case ENGAGEMENT, THREAT_MODEL, CLAIMS, REVISIONS, POLICY, AUTHORITIES -> FRAME;
            case KINDS, INTERFACES -> SURFACE;
            case FIXTURES, CASES, ATTEMPTS, MATCHES -> CASES;
            case REVIEWS, RETRACTIONS -> SIGNALS;
            case CONTROLS -> CONTROLS;
            case FINDINGS -> FINDINGS;
            case DISAGREEMENTS -> DISAGREEMENTS;
            case COMMENTS, REPLIES, COPIES -> REVIEW;
            case DEPENDENCIES -> DEPENDENCIES;
            case OPTIONS -> OPTIONS;
            case MAPPINGS, SECRETS, EVIDENCE -> EVIDENCE;
        };
    }

    public String title() {
        return title;
    }

    public Ikon icon() {
        return icon;
    }
}
