package app.metes.model.catalogue;

import app.metes.model.Term;
import java.util.List;

/** One of the things that a claim says the workload cannot do. */
public enum Protection implements Term {
    HOST(
            "Stays out of its host, runtime and cluster",
            "control its host, runtime or cluster",
            "way to the host",
            "ways to the host"),
    SECRETS("Gets only its own credentials", "get a credential that is not its own", "secret", "secrets"),
    FILES("Reads and changes only its task's files", "read or change files outside its task", "mount", "mounts"),
    NETWORK("Reaches only the listed destinations", "reach more than the listed destinations", "way out", "ways out"),
    TOOLS("Uses only approved tools", "use a tool that was not approved", "tool", "tools"),
    TASKS("Leaves other tasks alone", "affect another task", "link between tasks", "links between tasks");

    /** Those that an engagement claims unless it lists its own. */
    public static final List<Protection> USUAL = List.of(HOST, SECRETS, FILES, NETWORK, TOOLS);

    private final String says;
    private final String deed;
    private final String door;
    private final String doors;

    Protection(String says, String deed, String door, String doors) {
        this.says = says;
        this.deed = deed;
        this.door = door;
        this.doors = doors;
    }

    /** Words that complete "The workload cannot". */
    public String deed() {
        return deed;
    }

    /** What the workload does if it holds. It has no "not", since "not supported" may follow. */
    public String says() {
        return says;
    }

    /** What this many of its doors are called. */
    public String doors(long count) {
        return count == 1 ? door : doors;
    }

    public boolean isAlwaysClaimed() {
        return this == HOST || this == SECRETS;
    }
}
