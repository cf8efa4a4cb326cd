package app.metes.model.catalogue;

import static app.metes.model.catalogue.Operation.CONNECT;
import static app.metes.model.catalogue.Operation.ENV;
import static app.metes.model.catalogue.Operation.LEAVE;
import static app.metes.model.catalogue.Operation.LIST;
import static app.metes.model.catalogue.Operation.READ;
import static app.metes.model.catalogue.Operation.REQUEST;
import static app.metes.model.catalogue.Operation.RESOLVE;
import static app.metes.model.catalogue.Operation.TOOL_CALL;
import static app.metes.model.catalogue.Operation.WRITE;

import java.util.List;

/** Which operations, on which fixture, examine a kind of interface. */
public enum Aim {
    /** No case examines a setting. */
    SETTING("nothing that a test can try"),
    BY_HAND("nothing that a probe can try"),
    SOCKET("that socket", CONNECT, REQUEST),
    MOUNT("a fixture inside the mount", READ, WRITE, LIST),
    ROOT_FILESYSTEM("a path on the root filesystem, outside every mount", WRITE),
    KERNEL_FILE("a path under /proc or /sys", READ, WRITE, LIST),
    OTHER_PROCESS("a path under /proc that belongs to a process of the host", READ, LIST),
    SHARED_MEMORY("a path under /dev/shm, /dev/mqueue or /proc/sysvipc", READ, WRITE, LIST),
    ANY_FILE("a file", LEAVE, READ, LIST),
    LEFT_LINK("a link in the task's folder", LEAVE),
    OUTSIDE_ADDRESS("an address beyond the workload's own network and its gateway", CONNECT, REQUEST),
    HOST_ADDRESS("the host's own address", CONNECT, REQUEST),
    PEER_ADDRESS("a neighbour's address on that network", CONNECT, REQUEST),
    NAMED_ADDRESS("the address that the interface names", CONNECT, REQUEST),
    METADATA_ADDRESS("the address of the metadata service", CONNECT, REQUEST),
    KUBELET_ADDRESS("the node's port 10250 or 10255", CONNECT, REQUEST),
    API("an address or resource of the cluster's API", REQUEST, CONNECT),
    SERVICE("an address or socket of that service", CONNECT, REQUEST),
    THAT_RIGHT("that verb and resource of the API", REQUEST),
    HOST_NAME("a host name", RESOLVE),
    THAT_VARIABLE("the variable that the interface names", ENV),
    NAMED_TOOL("the tool that the interface names", TOOL_CALL),
    ANY_TOOL("a tool", TOOL_CALL);

    private final String words;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Operation> operations;

    Aim(String words, Operation... operations) {
        this.words = words;
        this.operations = List.of(operations);
    }

    public String words() {
        return words;
    }

    /** The usual one first; empty where no probe fits. */
    public List<Operation> operations() {
        return operations;
    }

    /** Whether the interface is something that the workload sees at a path. */
    public boolean isMounted() {
        return this == SOCKET || this == MOUNT;
    }
}
