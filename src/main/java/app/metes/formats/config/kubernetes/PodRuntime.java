package app.metes.formats.config.kubernetes;

import app.metes.formats.config.classify.Runtimes;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Follows a pod's runtime class to its handler, and the handler to the program that containerd starts. */
record PodRuntime(Cluster cluster, NodeSettings node) {

    /** @param name of its class, or empty */
    void read(Pod pod, String name, Origin origin, Sandbox shared) {
        List<ClusterObject> classes = cluster.named("RuntimeClass", name);
        if (name.isEmpty()) {
            shared.runtime()
                    .assume("runc", "No runtime class is named, and the default calls the host's kernel directly.");
            follow("", pod, shared);
        } else if (classes.isEmpty()) {
            String caveat = " Its RuntimeClass is not among the files, so this goes by the name.";
            shared.runtime().state(name, origin, "It names the runtime class " + name + "." + caveat);
            if (Runtimes.isolationLayer(name).isPresent()) {
                shared.doubt(
                        Set.of(Kind.SHARED_KERNEL),
                        origin,
                        "The runtime class " + name + " is not among the files, and may name any handler.",
                        "Import kubectl get runtimeclass -o yaml too.");
            }
        } else {
            ClusterObject chosen = classes.stream()
                    .min(Comparator.comparing(found -> isolates(handlerOf(found).textOr(""))))
                    .orElseThrow();
            String handler = handlerOf(chosen).textOr("");
            shared.runtime()
                    .state(
                            handler,
                            chosen.at(handlerOf(chosen)),
                            "Its runtime class " + name + " has the handler " + handler + ".");
            classes.stream()
                    .map(found -> handlerOf(found).textOr(""))
                    .distinct()
                    .forEach(each -> follow(each, pod, shared));
        }
    }

    /** Any node's settings may open the kernel. They close it only for pods that are known to run on one node. */
    private void follow(String name, Pod pod, Sandbox shared) {
        List<Sandbox> handlers = node.handlers().getOrDefault(name, List.of());
        if (handlers.isEmpty() && !name.isEmpty() && !node.handlers().isEmpty()) {
            shared.mayExpose(
                    Set.of(Kind.SHARED_KERNEL),
                    shared.runtime().origin(),
                    "containerd's settings do not define the handler " + name
                            + ". They may be another node's, or import other files.");
        }
        handlers.forEach(shared::inheritDoubts);
        boolean settles = pod.isLive()
                && node.single()
                && cluster.named("RuntimeClass", pod.setting("runtimeClassName").textOr(""))
                                .size()
                        < 2;
        handlers.stream()
                .map(Sandbox::runtime)
                .min(Comparator.comparing(program -> isolates(program.value().orElse(""))))
                .filter(program -> settles || !isolates(program.value().orElse("")))
                .ifPresent(program ->
                        shared.runtime().state(program.value().orElse(""), program.origin(), program.noteOr("")));
    }

    private static Node handlerOf(ClusterObject runtimeClass) {
        return runtimeClass.node().get("handler");
    }

    private static boolean isolates(String runtime) {
        return Runtimes.isolationLayer(runtime).isPresent();
    }
}
