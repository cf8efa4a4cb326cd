package app.metes.model.catalogue.guide;

import app.metes.model.catalogue.Kind;
import java.util.List;

/** Guidance for the kinds on the secrets surface. */
final class SecretGuides {
    static final List<GuideText> ALL = List.of(
            GuideText.of(
                    Kind.SECRET_ENV,
                    "Any code in the sandbox can read the credential and use it. It is also easily copied "
                            + "into logs.",
                    "Pass a marker in the same way, and look for it in child processes, logs and transcripts."
                            + " Never print the real value.",
                    "Have a proxy outside the sandbox add the credential, or issue one that is narrow and "
                            + "ends with the task.",
                    Citable.attack("T1552")),
            GuideText.of(
                    Kind.SECRET_MOUNT,
                    "Any code in the sandbox that the file's mode admits can read the credential and use it.",
                    "Place a marker file with the same owner and mode, and try to read that one.",
                    "Remove the mount, or mount one short-lived credential in place of a whole folder.",
                    Citable.attack("T1552.001")));

    private SecretGuides() {}
}
