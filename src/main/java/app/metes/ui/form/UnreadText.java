package app.metes.ui.form;

import app.metes.model.Digests;
import app.metes.ui.workspace.WindowServices;
import java.util.Optional;

/** Text that a field could not read, such as half a date. It waits among the user's settings until it is mended or dropped. */
record UnreadText(String typed, String problem) {
    private static final String PREFIX = "unread.";

    /** @param stored what the record says now. The text is dropped once that has changed. */
    static Optional<UnreadText> find(WindowServices services, String address, String stored) {
        Optional<UnreadText> found = services.settings()
                .text(PREFIX + address)
                .map(value -> value.split("\n", 3))
                .filter(parts -> parts.length == 3 && parts[0].equals(Digests.shortName(stored)))
                .map(parts -> new UnreadText(parts[2], parts[1]));
        if (found.isEmpty()) {
            drop(services, address);
        }
        return found;
    }

    static void drop(WindowServices services, String address) {
        if (services.settings().text(PREFIX + address).isPresent()) {
            services.remember(settings -> settings.set(PREFIX + address, null));
        }
    }

    void keep(WindowServices services, String address, String stored) {
        services.remember(settings -> settings.set(
                PREFIX + address, String.join("\n", Digests.shortName(stored), problem.replace('\n', ' '), typed)));
    }
}
