package app.metes.formats.config.sandbox;

import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.Set;

/** Annotations that a runtime acts on. The rest are notes, which open nothing. */
public final class RuntimeAnnotations {
    private static final KnownKeys KEYS = KnownKeys.of("*")
            .unread(
                    KindSets.INJECTED,
                    "cdi.k8s.io/* io.kubernetes.cri-o.Devices devices.nri.io/* mounts.nri.io/* cdi-devices.nri.io/*")
            .unread(Set.of(Kind.UNCONFINED_MONITOR, Kind.GPU), "dev.gvisor.flag.*")
            .unread(
                    KindSets.union(KindSets.INJECTED, Set.of(Kind.UNCONFINED_MONITOR, Kind.VM_CONTROL)),
                    "io.katacontainers.config.*")
            .unread(KindSets.SECCOMP, "run.oci.seccomp*")
            .unread(KindSets.KERNEL, "run.oci.handler");

    private RuntimeAnnotations() {}

    /** @param annotation a name, with or without {@code =value} */
    public static void check(String annotation, Sandbox sandbox, Origin origin) {
        KEYS.check(annotation.split("=", 2)[0], sandbox, origin);
    }

    /** A map of names to values, or a list of {@code name=value}. */
    public static void check(Node annotations, Sandbox sandbox, SourceFile file) {
        annotations
                .children()
                .forEach(one -> check(annotations.isObject() ? one.name() : one.textOr(""), sandbox, file.at(one)));
    }
}
