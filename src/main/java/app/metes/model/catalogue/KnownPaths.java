package app.metes.model.catalogue;

import app.metes.model.target.HostPath;
import app.metes.model.target.Wildcards;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The one table of well-known paths. In a pattern, {@code ~} is any home folder, a star is any part of one name, and
 * three dots at the start are any folder.
 */
public enum KnownPaths {
    /** Even read-only, these give the host's processes, devices, sockets or keys. */
    HOST_ITSELF("""
            /proc /dev /run /root /etc/kubernetes /etc/shadow /etc/ssh /var/lib/docker /var/lib/containerd
            /var/lib/containers /var/lib/kubelet ~/.ssh"""),
    /** The host runs, loads or obeys what is written in these. */
    OBEYED_BY_HOST("""
            /bin /sbin /lib /lib64 /usr /etc /boot /opt/cni /var/spool/cron /var/log /root /sys ~/.ssh ~/.bashrc
            ~/.bash_profile ~/.profile ~/.zshrc ~/.gitconfig ~/.config/systemd ~/.config/autostart ~/.config/git
            ~/.local/bin ~/.zshenv ~/.zprofile ~/.bash_login ~/.config/fish ~/.config/opencode ~/.config/Code ~/.claude.json
            ~/Library/LaunchAgents /Library/LaunchAgents /Library/LaunchDaemons /opt/homebrew
            ~/AppData/Roaming/Microsoft/Windows ~/.npm ~/.npmrc ~/.nvm ~/.yarn ~/.bun ~/.local/share/pnpm ~/.local/lib
            ~/.cache/pip ~/.cache/uv ~/.pyenv ~/.cargo ~/.rustup ~/.m2 ~/.gradle ~/go/bin ~/go/pkg/mod\s""" + InWorkspace.NAMES),
    /** Those of them that lie in a project, where Git, an editor or an agent looks for them. */
    OBEYED_IN_WORKSPACE(InWorkspace.NAMES),
    /** Each normally holds a runtime's socket. */
    RUNTIME_FOLDERS("""
            / /var /run /run/docker /run/docker/containerd /run/containerd /run/containerd/s /run/crio /run/podman
            /run/buildkit /run/k3s /run/k3s/containerd /run/k0s /run/user /run/user/* /run/user/*/podman
            /run/user/*/docker /run/user/*/buildkit /run/user/*/containerd /run/user/*/containerd-rootless
            /var/snap/microk8s/common/run ~/.docker/run ~/.docker/desktop ~/.rd ~/.orbstack/run ~/.colima ~/.colima/default"""),
    /** Any socket in these is a runtime's. */
    RUNTIMES_OWN("/run/containerd /run/crio /run/podman /run/buildkit /run/docker"),
    /** Each normally holds the sockets of some services, though not all that lies under it does. */
    ABOVE_SERVICES("/ /var /run /run/user /run/user/* /run/systemd /var/lib/kubelet"),
    SERVICES("""
            /run/dbus /run/systemd/private /run/systemd/journal /run/systemd/notify /run/libvirt /run/pcscd
            /run/host-services /run/user/*/bus /run/user/*/gnupg /run/user/*/keyring /run/user/*/pulse
            /run/user/*/systemd /tmp/.X11-unix /tmp/ssh-* /tmp/com.apple.launchd.* /dev/log
            /var/lib/kubelet/device-plugins /var/lib/kubelet/pod-resources /var/lib/kubelet/plugins_registry"""),
    /** Nothing obeys these, and they are no store of keys, although they lie in folders that are. */
    LOGS("~/.npm/_logs ~/.claude/debug"),
    /** Where sockets are often put, though nothing says that one is there. */
    USUAL_FOR_SOCKETS("/run ~/.gnupg .../*sockets"),
    CREDENTIALS("""
            .../.ssh .../.aws .../.azure .../.kube .../.minikube .../.gnupg .../.docker .../.claude .../.claude.json
            .../.codex .../.gemini .../.netrc .../.npmrc .../.pypirc .../.git-credentials .../.vault-token .../.pgpass
            .../.env .../.oci .../secrets .../.secrets .../credentials .../.credentials .../credentials.json
            .../kubeconfig .../id_rsa .../id_ed25519 .../id_ecdsa .../*.key .../*.p12 .../*.pfx .../*.keytab
            .../*.kubeconfig .../.config/gcloud .../.config/gh ~/.config/gh .../etc/kubernetes/pki /etc/kubernetes/pki
            .../etc/kubernetes/admin.conf .../etc/rancher/k3s /etc/rancher/k3s .../var/lib/kubelet/pki
            /var/lib/kubelet/pki .../etc/shadow .../etc/ssl/private /etc/ssl/private
            /run/user/*/containers/auth.json /run/user/*/secrets"""),
    DEVICES("/dev"),
    GPUS("/dev/nvidia* /dev/dri /dev/kfd /dev/dxg /dev/accel*"),
    KERNEL_FILES("/proc /sys"),
    SHARED_MEMORY("/dev/shm /dev/mqueue /proc/sysvipc"),
    PROGRAMS("/bin /sbin /usr/bin /usr/sbin /usr/local/bin");

    private static final class InWorkspace {
        static final String NAMES = """
            .../.git .../.githooks .../.husky .../.envrc .../.vscode .../.idea .../.devcontainer .../.devcontainer.json
            .../.claude .../.codex .../.gemini .../.cursor .../.opencode .../.mcp.json""";
    }

    private static final String ANYWHERE = "...";
    private static final Pattern HOME =
            Pattern.compile("^(?:/root|/home/[^/]+|(?:(?:/mnt)?/[a-z])?/[Uu]sers/[^/]+)(?=/|$)");
    private static final Pattern HOMES = Pattern.compile("/|/home|(?:(?:/mnt)?/[a-z])?(?:/[Uu]sers)?");

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<List<String>> patterns;

    KnownPaths(String patterns) {
        this.patterns = Stream.of(patterns.split("\\s+")).map(KnownPaths::names).toList();
    }

    /** Whether the path is exactly one of these. */
    public boolean has(HostPath path) {
        return any(path, (names, pattern) -> names.size() == pattern.size() && startAlike(names, pattern));
    }

    /** Whether the path is one of these, or lies under one. */
    public boolean holds(HostPath path) {
        return (this == LOGS || !LOGS.has(path))
                && any(
                        path,
                        (names, pattern) -> pattern.getFirst().equals(ANYWHERE)
                                ? IntStream.rangeClosed(0, names.size() - pattern.size() + 1)
                                        .anyMatch(from -> startAlike(
                                                names.subList(from, names.size()), pattern.subList(1, pattern.size())))
                                : names.size() >= pattern.size() && startAlike(names, pattern));
    }

    /** Whether one of these is known to lie under the path. */
    public boolean liesUnder(HostPath path) {
        boolean aboveHomes = HOMES.matcher(path.text()).matches();
        return any(
                path,
                (names, pattern) -> (aboveHomes && pattern.getFirst().equals("~"))
                        || (names.size() < pattern.size() && startAlike(names, pattern)));
    }

    public boolean touches(HostPath path) {
        return holds(path) || liesUnder(path);
    }

    private boolean any(HostPath path, BiPredicate<List<String>, List<String>> test) {
        for (String spelling : List.of(path.text(), HOME.matcher(path.text()).replaceFirst("~"))) {
            List<String> names = names(spelling);
            for (List<String> pattern : patterns) {
                if (test.test(names, pattern)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean startAlike(List<String> names, List<String> pattern) {
        for (int i = 0; i < Math.min(names.size(), pattern.size()); i++) {
            if (!Wildcards.match(pattern.get(i), names.get(i))) {
                return false;
            }
        }
        return true;
    }

    /** An absolute path starts with an empty one. */
    private static List<String> names(String path) {
        return path.equals("/") ? List.of("") : List.of(path.split("/", -1));
    }
}
