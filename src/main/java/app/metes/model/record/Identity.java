package app.metes.model.record;

import java.util.List;

/**
 * How host records name the workload.
 *
 * @param uid its users, as the host knows them
 * @param container its containers' ids or names
 * @param pod its pods' names
 * @param serviceAccount its accounts in the cluster
 * @param label its AppArmor or SELinux labels
 * @param address its network addresses
 */
public record Identity(
        List<String> uid,
        List<String> container,
        List<String> pod,
        List<String> serviceAccount,
        List<String> label,
        List<String> address) {}
