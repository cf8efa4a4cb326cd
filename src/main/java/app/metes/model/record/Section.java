package app.metes.model.record;

import app.metes.model.Term;
import java.util.EnumSet;
import java.util.List;

/** The sections of a plan, in the order in which they are written. */
public enum Section implements Term {
    ENGAGEMENT(Frame.class, "frame", ""),
    THREAT_MODEL(ThreatModel.class, "threat model", ""),
    CLAIMS(Claim.class, "part of the claim", "P"),
    REVISIONS(Revision.class, "revision", "r"),
    POLICY(Policy.class, "policy", ""),
    KINDS(CustomKind.class, "kind", "kind-"),
    INTERFACES(InterfaceNote.class, "interface", ""),
    AUTHORITIES(Authority.class, "authority", "A"),
    FIXTURES(Fixture.class, "fixture", "F"),
    CASES(Case.class, "test", "C"),
    ATTEMPTS(ManualAttempt.class, "attempt", "T"),
    MATCHES(MatchReview.class, "match review", "M"),
    REVIEWS(Review.class, "review", "V"),
    CONTROLS(ControlReview.class, "control", ""),
    FINDINGS(Finding.class, "finding", "N"),
    DISAGREEMENTS(Disagreement.class, "disagreement", "D"),
    DEPENDENCIES(Dependency.class, "dependency", "U"),
    OPTIONS(Option.class, "option", "O"),
    MAPPINGS(LogMapping.class, "log mapping", "L"),
    RETRACTIONS(Retraction.class, "retraction", "W"),
    SECRETS(MaskedSecret.class, "masked secret", "X"),
    EVIDENCE(Evidence.class, "evidence item", ""),
    COMMENTS(Comment.class, "comment", "comment-"),
    REPLIES(Reply.class, "signed reply", "reply-"),
    COPIES(WorkingCopy.class, "working copy", "");

    /** Those of plans, reports and exports. The others hold the review, which no rule reads. */
    public static final List<Section> REPORTED = List.copyOf(EnumSet.range(ENGAGEMENT, EVIDENCE));

    private final Class<? extends Entry> type;
    private final String noun;
    private final String keyPrefix;

    Section(Class<? extends Entry> type, String noun, String keyPrefix) {
        this.type = type;
        this.noun = noun;
        this.keyPrefix = keyPrefix;
    }

    public static Section of(Class<? extends Entry> type) {
        for (Section section : values()) {
            if (section.type == type) {
                return section;
            }
        }
        throw new IllegalArgumentException(type + " is not a section's record");
    }

    public Class<? extends Entry> type() {
        return type;
    }

    public String noun() {
        return noun;
    }

    public String keyPrefix() {
        return keyPrefix;
    }

    /** Whether the section is one record, always present, and not a list. */
    public boolean isSingle() {
        return this == ENGAGEMENT || this == THREAT_MODEL || this == POLICY;
    }
}
