package app.metes.model.fact;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The identifiers that a log record carries for whoever acted.
 *
 * @param uids the real user id first, then any effective or filesystem id that differs
 * @param pod {@code namespace/name}, or the name alone
 * @param serviceAccount {@code namespace/name}, or an API user's name
 * @param label an AppArmor profile or SELinux context
 * @param address the source address, without a port
 * @param process the command's name; shown, never matched
 */
public record Actor(
        List<String> uids,
        @Nullable String container,
        @Nullable String pod,
        @Nullable String serviceAccount,
        @Nullable String label,
        @Nullable String address,
        @Nullable String process) {
    public static final Actor UNKNOWN = new Actor(List.of(), null, null, null, null, null, null);

    /** All that is matched. */
    public Actor withoutProcess() {
        return new Actor(uids, container, pod, serviceAccount, label, address, null);
    }
}
