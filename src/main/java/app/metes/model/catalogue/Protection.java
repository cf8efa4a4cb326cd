package app.metes.model.catalogue;

import app.metes.model.Term;
import java.util.List;

/** One of the things that a claim says the workload cannot do. */
public enum Protection implements Term {
    HOST("control its host, runtime or cluster", "way to the host", "ways to the host"),
    SECRETS("get a credential that is not its own", "secret", "secrets"),
    FILES("read or change files outside its task", "mount", "mounts"),
    NETWORK("reach more than the listed destinations", "way out", "ways out"),
    TOOLS("use a tool that was not approved", "tool", "tools"),
    TASKS("affect another task", "link between tasks", "links between tasks");

    /** Those that an engagement claims unless it lists its own. */
    public static final List<Protection> USUAL = List.of(HOST, SECRETS, FILES, NETWORK, TOOLS);

    private final String deed;
    private final String door;
    private final String doors;

    Protection(String deed, String door, String doors) {
        this.deed = deed;
        this.door = door;
        this.doors = doors;
    }

    /** Words that complete "The workload cannot". */
    public String deed() {
        return deed;
    }

    /** Such as "Cannot affect another task". */
    public String says() {
        return "Cannot " + deed;
    }

    /** What this many of its doors are called. */
    public String doors(long count) {
        return count == 1 ? door : doors;
    }

    public boolean isAlwaysClaimed() {
        return this == HOST || this == SECRETS;
    }
}
