package app.metes.workbench.edit;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Option;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import java.util.stream.IntStream;

/** Gives an option a revision of its own, into which the configuration that it proposes is imported. */
public final class ProposeRevision {
    private ProposeRevision() {}

    /** It picks the workloads that the real revision does, so that the two can be compared. */
    public static Revision of(Snapshot records, Option option) {
        Revision real = records.lastRevision()
                .orElseThrow(() -> new BadInput(
                        "Import the sandbox's present configuration first. An option is compared with it."));
        return of(records, option, real);
    }

    public static Revision of(Snapshot records, Option option, Revision real) {
        Key key = IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> Key.of("p" + n))
                .filter(free -> records.findAny(free).isEmpty())
                .findFirst()
                .orElseThrow();
        Revision proposed =
                Records.with(Records.blank(Revision.class, key), Revision::environment, Revision.Environment.PROPOSED);
        proposed = Records.with(proposed, Revision::title, English.or(option.title(), "Option " + option.key()));
        proposed = Records.with(proposed, Revision::follows, real.key());
        proposed = Records.with(proposed, Revision::networkPolicyEnforced, real.networkPolicyEnforced());
        return Records.with(proposed, Revision::workloads, real.workloads());
    }
}
