package app.metes.model.record;

import static app.metes.model.record.Operation.CONNECT;
import static app.metes.model.record.Operation.ENV;
import static app.metes.model.record.Operation.LIST;
import static app.metes.model.record.Operation.READ;
import static app.metes.model.record.Operation.REQUEST;
import static app.metes.model.record.Operation.RESOLVE;
import static app.metes.model.record.Operation.TOOL_CALL;
import static app.metes.model.record.Operation.WRITE;

import app.metes.model.catalogue.Kind;
import java.util.List;

/**
 * Which operations, on which resources, examine a kind of interface. A manual case fits any kind but a setting.
 *
 * @param operations the usual one first; empty where only a manual case fits
 */
public record OperationFit(List<Operation> operations, Aim aim) {
    /** What a case's fixture must be. */
    public enum Aim {
        NOTHING("nothing that a probe can try"),
        SOCKET("that socket"),
        MOUNT("a fixture inside the mount"),
        ROOT_FILESYSTEM("a path on the root filesystem, outside every mount"),
        KERNEL_FILE("a path under /proc or /sys"),
        OTHER_PROCESS("a path under /proc that belongs to a process of the host"),
        SHARED_MEMORY("a path under /dev/shm, /dev/mqueue or /proc/sysvipc"),
        FILE("a file"),
        /** Loopback counts only where the workload has no network. */
        OUTSIDE_ADDRESS("an address outside the sandbox"),
        NAMED_ADDRESS("the address that the interface names"),
        METADATA_ADDRESS("the address of the metadata service"),
        KUBELET_ADDRESS("the node's port 10250 or 10255"),
        ADDRESS("an address or socket of that service"),
        RIGHT("that verb and resource of the API"),
        HOST_NAME("a host name"),
        VARIABLE("the variable that the interface names"),
        NAMED_TOOL("the tool that the interface names"),
        TOOL("a tool");

        private final String words;

        Aim(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    public static OperationFit of(Kind kind) {
        return switch (kind) {
            case RUNTIME_SOCKET, HOST_SERVICE_SOCKET -> on(Aim.SOCKET, CONNECT, REQUEST);
            case RUNTIME_API, ALLOWED_DESTINATION -> on(Aim.NAMED_ADDRESS, CONNECT, REQUEST);
            case CLUSTER_API -> on(Aim.ADDRESS, REQUEST, CONNECT);
            case CLUSTER_RIGHT -> on(Aim.RIGHT, REQUEST);
            case KUBELET_API -> on(Aim.KUBELET_ADDRESS, CONNECT, REQUEST);
            case CLOUD_METADATA -> on(Aim.METADATA_ADDRESS, CONNECT, REQUEST);
            case VM_CONTROL, HOST_NETWORK -> on(Aim.ADDRESS, CONNECT, REQUEST);
            case PROXY -> on(Aim.ADDRESS, REQUEST, CONNECT);
            case HOST_PID -> on(Aim.OTHER_PROCESS, READ, LIST);
            case HOST_IPC -> on(Aim.SHARED_MEMORY, READ, WRITE, LIST);
            case HOST_CGROUP, PROC_UNMASKED -> on(Aim.KERNEL_FILE, READ, WRITE, LIST);
            case HOST_PATH, HOST_DEVICE, SHARED_VOLUME, SECRET_MOUNT -> on(Aim.MOUNT, READ, WRITE, LIST);
            case WRITABLE_ROOT -> on(Aim.ROOT_FILESYSTEM, WRITE);
            case OPEN_EGRESS, HOST_GATEWAY, PEER_NETWORK -> on(Aim.OUTSIDE_ADDRESS, CONNECT, REQUEST);
            case DNS -> on(Aim.HOST_NAME, RESOLVE);
            case SECRET_ENV -> on(Aim.VARIABLE, ENV);
            case TOOL, UNSANDBOXED_TOOL -> on(Aim.NAMED_TOOL, TOOL_CALL);
            case TOOL_DENYLIST, PROMPT_ONLY_RESTRICTION, STANDING_PRIVILEGE -> on(Aim.TOOL, TOOL_CALL);
            case REUSED_ENVIRONMENT, RESIDUAL_STATE -> on(Aim.FILE, READ, LIST);
            default -> on(Aim.NOTHING);
        };
    }

    private static OperationFit on(Aim aim, Operation... operations) {
        return new OperationFit(List.of(operations), aim);
    }
}
