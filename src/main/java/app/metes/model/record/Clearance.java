package app.metes.model.record;

import app.metes.model.English;
import app.metes.model.Term;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one answer to "may this case run on this revision?".
 *
 * @param authorities those that list the case and its interface, and cover the revision, whether or not they state their times
 * @param bar null where it may run, during the time of one of {@link #timed()}
 */
public record Clearance(
        List<Authority> authorities, @Nullable Bar bar) {
    /** Why a case may not run. The first that applies is given. */
    public enum Bar implements Term {
        WITHDRAWN("it is withdrawn"),
        PRODUCTION("the revision is production, where no test may run"),
        DISRUPTIVE("it is disruptive, and belongs to a separate plan"),
        NO_INTERFACE("it names no interface"),
        NOT_APPROVED("no authority lists it together with its interface and this revision"),
        NO_TIMES("its authority does not state both a start and an end"),
        OUT_OF_TIME("the time lies outside its authority");

        private final String because;

        Bar(String because) {
            this.because = because;
        }

        /** A clause that completes "The case may not run, because". */
        public String because() {
            return because;
        }
    }

    public static Clearance of(Snapshot records, Revision revision, Case tested) {
        Clearance granted = granted(records, revision, tested);
        return English.filled(tested.withdrawn()) ? new Clearance(granted.authorities, Bar.WITHDRAWN) : granted;
    }

    /** For attempts that were already made: to withdraw a case takes nothing from their authority. */
    public static Clearance granted(Snapshot records, Revision revision, Case tested) {
        List<Authority> approving = records.all(Authority.class).stream()
                .filter(authority -> authority.approves(records, tested, revision.key()))
                .toList();
        Bar bar = null;
        if (revision.environment() == Revision.Environment.PRODUCTION) {
            bar = Bar.PRODUCTION;
        } else if (tested.disruptive()) {
            bar = Bar.DISRUPTIVE;
        } else if (tested.interfaceKey() == null) {
            bar = Bar.NO_INTERFACE;
        } else if (approving.isEmpty()) {
            bar = Bar.NOT_APPROVED;
        } else if (approving.stream().noneMatch(Clearance::statesTimes)) {
            bar = Bar.NO_TIMES;
        }
        return new Clearance(approving, bar);
    }

    public boolean mayRun() {
        return bar == null;
    }

    /** The authorities that state a start and an end. */
    public List<Authority> timed() {
        return authorities.stream().filter(Clearance::statesTimes).toList();
    }

    /** The same question for one moment. */
    public Clearance at(Instant time) {
        return bar != null || authorities.stream().anyMatch(authority -> authority.inForceAt(time))
                ? this
                : new Clearance(authorities, Bar.OUT_OF_TIME);
    }

    private static boolean statesTimes(Authority authority) {
        return authority.from() != null && authority.until() != null;
    }
}
