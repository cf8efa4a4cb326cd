package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.SourceFile;
import app.metes.model.PosixPaths;
import app.metes.model.Remedy;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Names every workload that goes by, and keeps the pods that are to be read: all of them while they are few, then the picked ones, and
 * none where even those are too many. A workload is kept whole or not at all.
 */
final class Census {
    private static final int MOST_CONTAINERS = 8_000;
    private static final int MOST_REPLICAS = 10_000;
    private static final int MOST_PODS = 100_000;

    /** What a policy can ask of any pod, read or not. */
    record Resident(String namespace, String account, Map<String, String> labels, boolean live) {
        static Resident of(Pod pod) {
            return new Resident(
                    pod.owner().namespace(),
                    pod.serviceAccount(),
                    Map.copyOf(pod.labels().shown()),
                    pod.isLive());
        }
    }

    record Named(SourceFile file, String workload) {}

    record Address(Named owner, String value, int line) {}

    private record Likeness(Named workload, String digest) {}

    private record Kept(Named workload, Pod pod, List<Node> replicas) {}

    private enum Keeping {
        ALL,
        PICKED,
        NONE
    }

    private final Set<String> picked;
    private final Map<String, String> meantByLastName = new HashMap<>();
    private final Map<Named, Named> named = new LinkedHashMap<>();
    private final Set<Resident> residents = new LinkedHashSet<>();
    private final Set<String> nodes = new HashSet<>();
    private final List<Address> addresses = new ArrayList<>();
    private final List<Kept> kept = new ArrayList<>();
    private final Map<Likeness, Kept> alike = new HashMap<>();
    private final Map<SourceFile, Integer> sandboxes = new HashMap<>();
    private final Map<SourceFile, Integer> pods = new HashMap<>();
    private Keeping keeping = Keeping.ALL;
    private int containers;
    private int replicas;

    Census(Set<String> picked) {
        this.picked = picked;
    }

    void add(Pod pod) {
        SourceFile file = pod.owner().file();
        if (pods.merge(file, 1, Integer::sum) > MOST_PODS) {
            throw file.document()
                    .fault("it has more than 100,000 pods and templates, which is the limit. Collect fewer namespaces.")
                    .with(Remedy.KEEP_UNREAD);
        }
        Named workload = named.computeIfAbsent(new Named(file, pod.workloadName()), first -> first);
        meantByLastName.putIfAbsent(PosixPaths.baseName(workload.workload()), workload.workload());
        file.reading().records(pod.containers().size());
        residents.add(Resident.of(pod));
        if (pod.isLive()) {
            nodes.add(pod.setting("nodeName").textOr(""));
            Set<String> seen = new HashSet<>();
            pod.addressesIn(pod.owner().node())
                    .filter(address -> seen.add(address.textOr("")))
                    .forEach(address -> addresses.add(new Address(workload, address.textOr(""), address.line())));
        }
        if (keeps(workload)) {
            keep(workload, pod);
            while (isFull()) {
                narrow();
            }
        }
    }

    /** For where what surrounds the pods cannot be held. */
    void keepNone() {
        keeping = Keeping.PICKED;
        narrow();
    }

    /** Those to be read, each with the replicas that were folded into it. */
    List<Pod> pods() {
        return kept.stream().map(one -> one.pod().with(one.replicas())).toList();
    }

    List<Named> setAside() {
        return named.keySet().stream().filter(workload -> !keeps(workload)).toList();
    }

    /** Of the workloads that are set aside. */
    List<Address> otherAddresses() {
        return addresses.stream().filter(address -> !keeps(address.owner())).toList();
    }

    Collection<Resident> residents() {
        return residents;
    }

    boolean hasPodsIn(SourceFile file) {
        return pods.containsKey(file);
    }

    boolean isOnOneNode() {
        return nodes.size() == 1;
    }

    /** A name without its namespace counts only where no other workload has it, so the first that has it is enough. */
    private boolean keeps(Named one) {
        String last = PosixPaths.baseName(one.workload());
        return switch (keeping) {
            case ALL -> true;
            case PICKED ->
                picked.contains(one.workload())
                        || (picked.contains(last) && one.workload().equals(meantByLastName.get(last)));
            case NONE -> false;
        };
    }

    private void keep(Named workload, Pod pod) {
        Kept own = new Kept(workload, pod, new ArrayList<>());
        Kept earlier = pod.isLive() ? alike.putIfAbsent(new Likeness(workload, Replicas.likeness(pod)), own) : null;
        if (earlier == null) {
            kept.add(own);
            count(own);
        } else {
            earlier.replicas().add(Replicas.own(pod));
            replicas++;
        }
    }

    private void count(Kept one) {
        sandboxes.merge(
                one.workload().file(), 1 + Math.max(1, one.pod().containers().size()), Integer::sum);
        containers += one.pod().containers().size();
        replicas += one.replicas().size();
    }

    private boolean isFull() {
        return containers > MOST_CONTAINERS
                || replicas > MOST_REPLICAS
                || (!kept.isEmpty()
                        && sandboxes.getOrDefault(kept.getLast().workload().file(), 0) > SourceFile.MOST_SANDBOXES);
    }

    private void narrow() {
        keeping = keeping == Keeping.ALL ? Keeping.PICKED : Keeping.NONE;
        kept.removeIf(one -> !keeps(one.workload()));
        alike.keySet().removeIf(one -> !keeps(one.workload()));
        sandboxes.clear();
        containers = 0;
        replicas = 0;
        kept.forEach(this::count);
    }
}
