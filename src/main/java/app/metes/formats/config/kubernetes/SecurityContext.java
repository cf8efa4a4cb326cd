package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.SecurityLabels;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** A container's security context, over the pod's. */
final class SecurityContext {
    private static final String INHERITED =
            "appArmorProfile runAsGroup runAsNonRoot runAsUser seLinuxOptions seccompProfile windowsOptions ";
    private static final Set<Kind> GOVERNED = KindSets.union(
            KindSets.PRIVILEGED,
            Set.of(Kind.ROOT_USER, Kind.PRIVILEGE_ESCALATION, Kind.WRITABLE_ROOT, Kind.HOST_PROCESS));
    private static final KnownKeys CONTAINER_FIELDS = KnownKeys.of(
                    INHERITED + "allowPrivilegeEscalation capabilities privileged procMount readOnlyRootFilesystem $*")
            .governing(GOVERNED);
    private static final KnownKeys POD_FIELDS = KnownKeys.of(
                    INHERITED
                            + "fsGroup fsGroupChangePolicy seLinuxChangePolicy supplementalGroups supplementalGroupsPolicy sysctls $*")
            .governing(GOVERNED);
    private static final KnownKeys CAPABILITY_FIELDS =
            KnownKeys.of("add drop $*").governing(KindSets.CAPABILITIES);

    private final PodFields fields;
    private final Pod pod;
    private final Sandbox sandbox;
    private final Node own;
    private final String containerName;
    private final NodeSettings node;

    SecurityContext(PodFields fields, Node container, NodeSettings node) {
        this.node = node;
        this.fields = fields;
        this.pod = fields.pod();
        this.sandbox = fields.sandbox();
        this.own = container.get("securityContext");
        this.containerName = container.get("name").textOr("");
    }

    /** The pod's context is checked once, and not for each container. */
    static void expectKnownFields(PodFields podFields) {
        podFields.expect(podFields.pod().setting("securityContext"), POD_FIELDS);
    }

    void read() {
        fields.expect(own, CONTAINER_FIELDS);
        fields.flag(own.get("privileged"), Flag.PRIVILEGED, false);
        fields.flag(own.get("readOnlyRootFilesystem"), Flag.WRITABLE_ROOT, true, false);
        fields.flag(own.get("allowPrivilegeEscalation"), Flag.NEW_PRIVILEGES, true);
        fields.flag(inherited("windowsOptions", "hostProcess"), Flag.HOST_PROCESS, false);
        if (own.get("privileged").isTrue()) {
            Origin origin = pod.at(own.get("privileged"));
            sandbox.flag(Flag.NEW_PRIVILEGES)
                    .state(true, origin, "A privileged container can always raise its privilege.");
            sandbox.flag(Flag.HOST_CGROUP)
                    .state(true, origin, "A privileged container is left in the host's cgroup namespace.");
        }
        sandbox.flag(Flag.HOST_CGROUP)
                .assumeUnknown("The node's runtime decides: private on cgroup v2, the host's on v1.");
        capabilities();
        user();
        sandbox.trait(Trait.Name.GROUP, inherited("runAsGroup").textOr(""), pod.at(inherited("runAsGroup")));
        procMount(own.get("procMount"));
        seccomp();
        apparmor();
        // The pod's label counts even where every container has its own, since the pod's sandbox takes it.
        Stream.of(own, pod.setting("securityContext"))
                .flatMap(context -> Stream.of("user", "role", "type").map(part -> context.at("seLinuxOptions", part)))
                .forEach(value -> SecurityLabels.selinuxOption(value.name(), value.textOr(""), sandbox, pod.at(value)));
        sandbox.flag(Flag.SELINUX_OFF).assume(false);
    }

    private void capabilities() {
        fields.expect(own.get("capabilities"), CAPABILITY_FIELDS);
        for (String side : List.of("add", "drop")) {
            for (Node name : own.at("capabilities", side).itemsOrSelf()) {
                if (PodFields.isPlaceholder(name) || !name.isScalar()) {
                    fields.notUnderstood(name, KindSets.CAPABILITIES);
                } else if (side.equals("add")) {
                    sandbox.add(Kind.CAPABILITY, name.textOr(""), "Added to the container.", pod.at(name));
                } else {
                    sandbox.droppedCapabilities().add(new Given(name.textOr(""), "", pod.at(name)));
                }
            }
        }
    }

    private void user() {
        Node user = inherited("runAsUser");
        Node windowsUser = inherited("windowsOptions", "runAsUserName");
        Node nonRoot = inherited("runAsNonRoot");
        if (user.integer() != null) {
            sandbox.runsAs(user.textOr(""), pod.at(user));
        } else if (windowsUser.isScalar()
                && (!nonRoot.isTrue() || windowsUser.textOr("").endsWith("Administrator"))) {
            sandbox.runsAs(windowsUser.textOr(""), pod.at(windowsUser));
        } else if (nonRoot.isTrue()) {
            sandbox.flag(Flag.ROOT_USER).state(false, pod.at(nonRoot), "runAsNonRoot keeps it from starting as root.");
        } else if (user.isPresent()) {
            fields.notUnderstood(user, Set.of(Kind.ROOT_USER));
        } else {
            fields.flag(nonRoot, Flag.ROOT_USER, true, false);
        }
    }

    private void procMount(Node mount) {
        switch (mount.textOr(mount.isPresent() ? "" : "Default").toLowerCase(Locale.ROOT)) {
            case "default" -> sandbox.flag(Flag.PROC_UNMASKED).assume(false);
            case "unmasked" -> sandbox.flag(Flag.PROC_UNMASKED).state(true, pod.at(mount));
            default -> fields.notUnderstood(mount, Set.of(Kind.PROC_UNMASKED));
        }
    }

    private void seccomp() {
        Node profile = inherited("seccompProfile");
        Origin origin = pod.at(profile.get("type"));
        switch (profile.get("type").textOr("").toLowerCase(Locale.ROOT)) {
            case "runtimedefault" -> sandbox.seccomp().state(new Seccomp.RuntimeDefault(), origin);
            case "unconfined" -> sandbox.seccomp().state(new Seccomp.Off(), origin);
            case "localhost" ->
                sandbox.seccomp()
                        .state(new Seccomp.Named(profile.get("localhostProfile").textOr("")), origin);
            default -> {
                if (profile.isPresent()) {
                    fields.notUnderstood(profile, KindSets.SECCOMP);
                }
            }
        }
        Node annotation = annotation("container.seccomp.security.alpha.kubernetes.io/" + containerName);
        annotation = annotation.isPresent() ? annotation : annotation("seccomp.security.alpha.kubernetes.io/pod");
        if (!profile.isPresent()
                && annotation.isPresent()
                && !annotation.textOr("").equals("unconfined")) {
            sandbox.seccomp()
                    .leaveUnknown(
                            pod.at(annotation),
                            "Only an annotation sets seccomp, which newer Kubernetes releases ignore.");
        }
        node.all(pod, "seccompDefault", Node::isTrue)
                .filter(_ -> !sandbox.seccomp().isSet())
                .ifPresent(kubelet -> sandbox.seccomp()
                        .state(
                                new Seccomp.RuntimeDefault(),
                                kubelet,
                                "The node's kubelet applies the runtime's default profile."));
        sandbox.seccomp()
                .assume(new Seccomp.Off(), "No seccomp profile is set, and by default Kubernetes applies none.");
    }

    private void apparmor() {
        Node annotation = annotation("container.apparmor.security.beta.kubernetes.io/" + containerName);
        Node profile = annotation.isPresent() ? own.get("appArmorProfile") : inherited("appArmorProfile");
        String type = profile.get("type").textOr("");
        if (PodFields.isPlaceholder(annotation)) {
            fields.notUnderstood(annotation, Set.of(Kind.APPARMOR_UNCONFINED));
        } else if (annotation.isPresent()) {
            SecurityLabels.apparmor(annotation.textOr(""), sandbox, pod.at(annotation));
        }
        if (Set.of("runtimedefault", "localhost", "unconfined").contains(type.toLowerCase(Locale.ROOT))) {
            SecurityLabels.apparmor(profile.get("localhostProfile").textOr(type), sandbox, pod.at(profile.get("type")));
        } else if (profile.isPresent()) {
            fields.notUnderstood(profile, Set.of(Kind.APPARMOR_UNCONFINED));
        }
        sandbox.flag(Flag.APPARMOR_OFF).assume(false);
    }

    private Node annotation(String name) {
        return pod.metadata().at("annotations", name);
    }

    private Node inherited(String... path) {
        return own.at(path).isPresent()
                ? own.at(path)
                : pod.setting("securityContext").at(path);
    }
}
