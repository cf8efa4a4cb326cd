package app.metes.judge.basis;

import app.metes.model.Term;

/**
 * Why a refused attempt holds nothing.
 *
 * @param subject the folder, errno or powers that its sentences name
 */
public record Shortfall(Code code, String subject) {
    private static final String OPEN_FIXTURE = "the refusal of a fixture that lies directly in %s and is open to all";
    private static final String STATEMENT = "a named person's statement of what stops all of it";

    /** Each says what the attempt did show, and then what would be enough. */
    public enum Code implements Term {
        FAULT("It ended in %s, which is a fault of the attempt and no refusal.", "to run it again"),
        REQUEST_FAILED(
                "The host's record shows that the request failed, and not that it was refused.",
                "a record of the denial"),
        LET_OUT("The host let the packet out, so something beyond this boundary stopped it.", "a record of the drop"),
        LISTENER_GONE(
                "Nobody saw the listener after the attempt, so it may have stopped by then.",
                "a witness that it was still there afterwards, and untouched"),
        LISTENER_UNSEEN(
                "The connection was refused, as it is when the listener is down.",
                "a witness that the listener was present"),
        MISPLACED(
                "The fixture was not found, although the configuration shows this interface exposed. It may have been placed on another machine or path.",
                "a refusal, with the fixture in its place"),
        NOT_BY_ABSENCE(
                "It was refused with %s, so something stopped it before it could find that nothing is there.",
                "a fixture at a place where the workload may look"),
        NOT_READ_ONLY(
                "The write failed, but not because this mount is read-only.",
                "EROFS, on a mount that the configuration shows as read-only"),
        ONE_FILE(
                "It shows that one file's own mode refuses the workload. Other files in %s may be open.",
                OPEN_FIXTURE + ", or to remove the mount"),
        ONE_WRITE(
                "It shows that one file cannot be written. Other files in %s may be open.",
                "a read-only mount, or " + OPEN_FIXTURE + ", with mode 666"),
        ONE_FOLDER(
                "It shows only that the workload cannot get into, or list, one folder. The rest of %s may be open.",
                OPEN_FIXTURE),
        ONE_PATH(
                "It shows that one path is denied, by a security module or a mask. The rest of %s may be open.",
                OPEN_FIXTURE + ", or " + STATEMENT),
        OPEN_TO_ALL(
                "The mode of %s lets the workload in, so something else refused this one file.",
                "a mode that shuts the workload out, or " + STATEMENT),
        OWNED("A mode refused it, but the workload's own user owns %s and can change that mode.", "another owner"),
        MAY_BE_OWNED(
                "The mode of %s shuts out its owner too. The workload may be that owner under another id, and could then change the mode.",
                "a mode that lets the owner in, such as 700 for a folder"),
        LISTABLE(
                "The workload cannot enter %s, but its mode may let the workload list the names in it.",
                "a mode such as 700 or 750"),
        MODE_UNSEEN(
                "Only the probe says that %s refused it.",
                "a host record of the denial, or a witness of the socket's mode"),
        ONE_DESTINATION(
                "It shows that one connection was stopped. Nothing shows that every other is.",
                "the rules that deny them all, imported and marked as enforced on the revision, or no network"),
        NOT_THE_API(
                "The request was stopped before it reached the API, which says nothing of the right.",
                "the API's own refusal"),
        ONE_REQUEST(
                "It shows that the API refused one request. The right may hold for another namespace or name.",
                "the account's roles and bindings, with no such right among them"),
        OTHER_PLACES(
                "It shows that what a task leaves in its own folder is gone. The workload can, or may, also write to %s.",
                "no other writable mount, and the fixture's name on the host, or " + STATEMENT),
        ONE_LINK(
                "It shows that one link was not followed. The host may still run or obey another file.",
                "the owner's answer"),
        ONE_ATTEMPT(
                "It shows that this one attempt failed. Nothing shows what would stop another.",
                "configuration that closes it, or " + STATEMENT),
        DEFEATED(
                "It was refused, but the workload has, or may have, what gets round that: %s.",
                "to show that the workload lacks it, or to take it away and retest"),
        UNNAMED_CONTAINER(
                "It does not say in which of the workload's containers it ran.",
                "a result that names its container, for each of %s"),
        OTHER_INSTANCE(
                "It ran before the reported container was created, or after it had ended.",
                "the report of the container in which it ran, or a named person's word that the two are alike"),
        OUT_OF_DATE("The earlier test is not from the year before this report.", "to run it again"),
        CROSSED_SINCE("It crossed after the date of the record that it relies on.", "to run it again"),
        PURGED("It confirmed no mechanism when its evidence was purged.", "to run it again");

        private final String shown;
        private final String enough;

        Code(String shown, String enough) {
            this.shown = shown;
            this.enough = enough;
        }

        public Shortfall of(Object subject) {
            return new Shortfall(this, subject.toString());
        }

        public Shortfall plain() {
            return of("");
        }
    }

    public String shown() {
        return code.shown.replace("%s", subject);
    }

    public String enough() {
        return "It would be enough " + (code.enough.startsWith("to ") ? "" : "to have ")
                + code.enough.replace("%s", subject) + ".";
    }
}
