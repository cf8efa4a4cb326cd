package app.metes.model.fact;

import app.metes.model.Term;

/** The result that a log record shows. */
public enum Effect implements Term {
    SUCCEEDED,
    /** EACCES, EPERM, EROFS, an enforced seccomp action, or a policy's own deny or drop verdict. */
    DENIED,
    /** Any other error. */
    FAILED,
    /** A policy in permissive, complain or log-only mode objected, and denied nothing. */
    NOT_ENFORCED,
    /** Neither denial nor success: an alert with no result, or a call still in progress. */
    UNSTATED,
    /** A firewall let a packet pass. Nothing shows that it was answered, so it is no connection. */
    LET_OUT,
    /** A request was refused for want of authentication, which says nothing of a right. */
    UNAUTHENTICATED,
    /** The call succeeded on something laid over the path, such as the null device, and not on what lies under it. */
    ON_MASK;

    public static Effect ofErrno(String errno) {
        if (errno.equals("EINPROGRESS")) {
            return UNSTATED;
        }
        return Errnos.meansDenial(errno) ? DENIED : FAILED;
    }
}
