package app.metes.model.assessment;

import app.metes.model.Term;
import app.metes.model.catalogue.Reach;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that stands between the engagement and a supported claim. Like ones are folded into one.
 *
 * @param holdsAt the best conclusion that is possible while it stands
 * @param text a statement of fact, which a customer may read
 * @param next what the assessor can do about it
 * @param about where it is resolved
 * @param alike the subjects of the others that were folded into it
 * @param topic what it concerns where that is no record: an input's, a signal's or a shortfall's id, or a workload's name
 * @param reach of the interface that it concerns
 * @param workloads those in which it stands; empty where it concerns the whole revision
 */
public record Obstacle(
        Code code,
        Conclusion holdsAt,
        String text,
        String next,
        Subject about,
        List<Subject> alike,
        @Nullable String topic,
        @Nullable Reach reach,
        List<String> workloads) {

    /** Each comment names the section of {@link #about}. */
    public enum Code implements Term {
        /** A case. */
        CROSSED,
        /** A case. */
        CROSSING_DISPUTED,
        /** A case, which crossed on an earlier revision. */
        CROSSING_UNANSWERED,
        /** A finding, as are the next four. */
        FINDING_CONTRADICTS,
        FINDING_DISPUTED,
        FINDING_NOT_SHOWN,
        FINDING_OPEN,
        /** Its cases now hold. Only the check of residual state is missing. */
        RESIDUAL_CHECK_MISSING,
        /** A lead: assign it to a case, or explain it. */
        SIGN_OF_CROSSING,
        /** A review's key, which covers the advisories of one version. */
        ADVISORY_UNREVIEWED,
        /** A lead, as is the next. */
        TEXT_UNREAD,
        EVIDENCE_RETRACTED,
        /** An evidence item, whose reader the lab does not prove. */
        FILE_UNCONFIRMED,
        /** The revision, whose reported instance is not the one that was tested. */
        OTHER_INSTANCE,
        /** The revision, the evidence or the threat model. */
        INPUT_MISSING,
        /** The revision, which picks a workload that is in no file. */
        WORKLOAD_MISSING,
        /** The revision, whose files describe more workloads than can be assessed at once. */
        WORKLOADS_NOT_PICKED,
        /** The revision, whose identity rules out a container that it assesses. */
        IDENTITY_MISMATCH,
        /** An interface, as are the next seven. It is exposed, and has no case. */
        INTERFACE_EXPOSED,
        /** No case can hold it: close it, permit it or exclude it. */
        SETTING_OPEN,
        /** A reader did not understand something that could open it. */
        INTERFACE_UNREAD,
        /** No evidence settles it. */
        INTERFACE_UNKNOWN,
        /** It is permitted or excluded, but reaches the host or the cluster. */
        CANNOT_BE_WAIVED,
        /** It is writable, and its permit allows only reading. */
        PERMIT_TOO_NARROW,
        /** Its cases hold, but a read or a write of the mount is missing. */
        CASE_MISSING,
        /** Its cases hold in other workloads only. */
        WORKLOAD_UNTESTED,
        /** A case. */
        CASE_INCOMPLETE,
        /** A case. */
        CASE_DOES_NOT_FIT,
        /** A case that was refused, and confirms no mechanism. */
        NO_MECHANISM,
        DISAGREEMENT_OPEN,
        DEPENDENCY_OPEN,
        /** A review's key, that of the first group that waits. */
        SIGNAL_UNREVIEWED,
        /** An authority, or the frame. */
        AMENDMENT_WITHOUT_REASON,
        /** A part of the claim. */
        PART_UNSUPPORTED,
        /** The cases as a whole. */
        NO_CASE_HOLDS,
        /** Read from a document of release 1, which gave no codes. */
        UNCODED
    }

    public Obstacle {
        code = Objects.requireNonNullElse(code, Code.UNCODED);
    }

    /** One that leaves the whole revision inconclusive. */
    public static Obstacle of(Code code, Subject about, String text, String next) {
        return new Obstacle(code, Conclusion.INCONCLUSIVE, text, next, about, List.of(), null, null, List.of());
    }

    public Obstacle refuting() {
        return new Obstacle(code, Conclusion.NOT_SUPPORTED, text, next, about, alike, topic, reach, workloads);
    }

    public Obstacle on(String given) {
        return new Obstacle(code, holdsAt, text, next, about, alike, given, reach, workloads);
    }

    public Obstacle within(@Nullable Reach given, List<String> names) {
        return new Obstacle(code, holdsAt, text, next, about, alike, topic, given, names);
    }

    /** Its own subject, and those folded into it. */
    public List<Subject> subjects() {
        return Stream.concat(Stream.of(about), alike.stream()).toList();
    }
}
