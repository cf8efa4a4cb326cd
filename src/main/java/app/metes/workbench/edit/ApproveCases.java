package app.metes.workbench.edit;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Snapshot;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists cases in an authority. */
public final class ApproveCases {
    private ApproveCases() {}

    /** The authority with the case, its interface and the revision, each once. */
    public static Authority covering(Authority authority, Case tested, Key revision) {
        Authority wider = Records.with(authority, Authority::cases, including(authority.cases(), tested.key()));
        wider = Records.with(wider, Authority::interfaces, including(authority.interfaces(), tested.interfaceKey()));
        return Records.with(wider, Authority::revisions, including(authority.revisions(), revision));
    }

    /** Its cases, with every other that is on one of its interfaces and is neither withdrawn nor disruptive. */
    public static List<Key> onItsInterfaces(Snapshot snapshot, Authority authority) {
        return snapshot.cases().stream()
                .filter(tested -> authority.cases().contains(tested.key())
                        || (tested.withdrawn() == null
                                && !tested.disruptive()
                                && tested.interfaceKey() != null
                                && authority.interfaces().contains(tested.interfaceKey())))
                .map(Case::key)
                .toList();
    }

    private static <T> List<T> including(List<T> items, @Nullable T item) {
        return Stream.concat(items.stream(), Stream.ofNullable(item)).distinct().toList();
    }
}
