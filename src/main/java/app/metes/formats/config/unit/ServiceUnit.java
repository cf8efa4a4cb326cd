package app.metes.formats.config.unit;

import app.metes.formats.config.docker.DockerOption;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.Trait;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a service shares with its host, which is everything that the unit does not take away. */
final class ServiceUnit {
    private static final String SECTION = UnitFile.SERVICE;
    private static final String SHARED_MEMORY = "/dev/shm";
    private static final Set<String> READ = KnownKeys.words("""
            User Group SupplementaryGroups DynamicUser NoNewPrivileges CapabilityBoundingSet AmbientCapabilities
            SystemCallFilter RestrictNamespaces AppArmorProfile SELinuxContext PrivateNetwork PrivateIPC ProtectHostname
            IPAddressDeny RestrictAddressFamilies ProtectSystem RootDirectory RootImage TemporaryFileSystem BindPaths
            BindReadOnlyPaths ReadWritePaths ReadWriteDirectories PrivateDevices ProtectKernelTunables MemoryMax MemoryLimit
            TasksMax Environment EnvironmentFile PassEnvironment LoadCredential* SetCredential* ImportCredential Exec*
            StateDirectory* CacheDirectory* LogsDirectory* RuntimeDirectory* ConfigurationDirectory*""");
    /** These only take away, or do not concern the boundary. */
    private static final KnownKeys KEYS = KnownKeys.of(String.join(" ", READ) + """
             Type ExitType PIDFile Restart* Timeout* RuntimeMaxSec RuntimeRandomizedExtraSec Watchdog* StartLimit* FailureAction
            RebootArgument RemainAfterExit GuessMainPID SuccessExitStatus NonBlocking BusName NotifyAccess OOM* ManagedOOM*
            FileDescriptorStore* WorkingDirectory Nice CoredumpFilter IO* CPU* NUMA* Startup* Allowed* BlockIO* UMask Limit*
            UnsetEnvironment RemoveIPC StandardInput* StandardOutput StandardError Syslog* Log* TimerSlackNSec KeyringMode Personality IgnoreSIGPIPE Utmp*
            Kill* SendSIG* FinalKillSignal ReloadSignal Slice Memory* DefaultMemory* TasksAccounting IPAccounting IPAddressAllow
            SocketBind* ProtectHome ProtectClock ProtectProc ProtectKernelModules ProtectKernelLogs ProtectControlGroups
            RestrictRealtime RestrictSUIDSGID RestrictFileSystems RestrictNetworkInterfaces SystemCallArchitectures
            SystemCallErrorNumber SystemCallLog ProcSubset LockPersonality ReadOnly* Inaccessible* NoExecPaths PrivateTmp
            PrivateUsers PrivateMounts MountAPIVFS DevicePolicy DeviceAllow SecureBits RootImageOptions RootHash* RootVerity X-*""")
            .unread(KindSets.NETWORK, "NetworkNamespacePath Sockets")
            .unread(Set.of(Kind.HOST_IPC), "IPCNamespacePath")
            .unread(Set.of(Kind.HOST_PID), "PrivatePIDs")
            .unread(Set.of(Kind.NO_RESOURCE_LIMIT), "Delegate DisableControllers")
            .unread(Set.of(Kind.HOST_COMMAND), "PermissionsStartOnly RootDirectoryStartOnly TTY*")
            .unread(KindSets.MOUNTS, "MountFlags MountImages ExtensionImages ExtensionDirectories OpenFile");
    /** The folders that systemd makes for a system service, and lets it write. */
    private static final Map<String, String> FOLDERS = Map.of(
            "StateDirectory",
            "/var/lib/",
            "CacheDirectory",
            "/var/cache/",
            "LogsDirectory",
            "/var/log/",
            "RuntimeDirectory",
            "/run/",
            "ConfigurationDirectory",
            "/etc/");

    private final UnitFile unit;
    private final Sandbox sandbox;
    private final DockerOptions options;
    private final boolean forUser;

    ServiceUnit(UnitFile unit) {
        this.unit = unit;
        this.sandbox = new Sandbox(Engine.SYSTEMD, unit.origin());
        this.options = new DockerOptions(sandbox);
        this.forUser = unit.all("Install", "WantedBy").stream()
                        .anyMatch(target -> target.value().equals("default.target"))
                || unit.all(SECTION).stream()
                        .anyMatch(setting -> setting.value().contains("%h"));
    }

    Sandbox read(Site site) {
        unit.all(SECTION).stream().filter(setting -> !setting.value().isEmpty()).forEach(this::setting);
        unit.checkLines(sandbox);
        sandbox.everySettingIsChecked();
        unit.checkWhole(unit.last("ExecStart").isPresent(), sandbox, site);
        new ServicePrivileges(unit, sandbox).read(forUser);
        namespaces();
        files();
        limit(Flag.UNLIMITED_MEMORY, unit.last("MemoryMax").or(() -> unit.last("MemoryLimit")));
        limit(Flag.UNLIMITED_PROCESSES, unit.last("TasksMax"));
        sandbox.flag(Flag.UNLIMITED_MEMORY).assume(true);
        sandbox.flag(Flag.UNLIMITED_PROCESSES).assumeUnknown("The service manager's DefaultTasksMax decides.");
        sandbox.runtime().assume("systemd");
        sandbox.variables()
                .whole()
                .assume(forUser ? null : true, forUser ? "A user's service inherits its manager's variables." : "");
        sandbox.listsAll(Kind.HOST_COMMAND, Kind.HOST_GATEWAY, Kind.UNSAFE_SYSCTL, Kind.PEER_NETWORK, Kind.HOST_DEVICE);
        sandbox.targets(Kind.HOST_PORT).whole().assumeUnknown("A socket unit may listen on the host for it.");
        return sandbox;
    }

    private void setting(UnitFile.Assignment setting) {
        String key = setting.key();
        Origin origin = setting.origin();
        KEYS.check(key, sandbox, origin);
        // A plus or an exclamation mark before a command lifts the unit's restrictions for it.
        if (key.startsWith("Exec") && setting.value().matches("[-@:]*[+!].*")) {
            sandbox.add(Kind.HOST_COMMAND, key, "It runs with some or all of the unit's restrictions lifted.", origin);
            if (key.equals("ExecStart")) {
                sandbox.doubt(KindSets.EVERYTHING, origin, "The prefix of ExecStart lifts the unit's restrictions.");
            }
        } else if (key.matches("(Load|Set|Import)Credential.*")) {
            String[] parts = setting.value().split(":", 2);
            sandbox.mounts().add(Mount.of(Mount.Type.SECRET, parts[0], null, true, origin));
            origin.mask(parts[0], key.startsWith("Set") && parts.length > 1 ? parts[1] : "");
        } else if (key.matches("Standard(Input|Output|Error)")) {
            stream(setting);
        } else if (key.equals("KeyringMode") && !setting.value().equals("private")) {
            sandbox.mayExpose(
                    Set.of(Kind.SECRET_MOUNT), origin, "It shares a keyring of the kernel with other processes.");
        }
        for (String written : setting.words()) {
            String word = written.replaceFirst("^[-+]++", "");
            String[] parts = word.split(":", -1);
            switch (key) {
                case "Environment", "PassEnvironment" -> options.apply(DockerOption.ENV, word, origin);
                case "EnvironmentFile" -> options.apply(DockerOption.ENV_FILE, word, origin);
                case "Group", "SupplementaryGroups" -> options.apply(DockerOption.GROUP, word, origin);
                case "ReadWritePaths", "ReadWriteDirectories" -> bind(word, word, false, origin);
                case "BindPaths", "BindReadOnlyPaths" ->
                    bind(parts[0], parts[parts.length > 1 ? 1 : 0], key.contains("ReadOnly"), origin);
                case "TemporaryFileSystem", "InaccessiblePaths", "InaccessibleDirectories" ->
                    sandbox.trait(Trait.Name.MASKED_PATH, parts[0], origin);
                default -> {
                    if (FOLDERS.containsKey(key) && !forUser) {
                        bind(FOLDERS.get(key) + parts[0], FOLDERS.get(key) + parts[0], false, origin);
                    }
                }
            }
        }
    }

    /** systemd opens these outside the unit's namespaces. */
    private void stream(UnitFile.Assignment setting) {
        String[] parts = setting.value().split(":", 2);
        if (parts.length == 2 && parts[0].matches("file|append|truncate")) {
            bind(parts[1], parts[1], setting.key().equals("StandardInput"), setting.origin());
        } else if (!setting.value().matches("null|inherit|data|(journal|kmsg|syslog)(\\+console)?")) {
            sandbox.doubt(
                    KindSets.union(KindSets.NETWORK, Set.of(Kind.HOST_COMMAND)),
                    setting.origin(),
                    setting.key() + " hands it a socket or a terminal of the host.");
        }
    }

    /** ProtectSystem=strict leaves these folders to other settings. */
    private void leftWritable(Origin strict) {
        boolean homes = unit.on("DynamicUser").isEmpty()
                && unit.last("ProtectHome")
                        .filter(mode -> mode.isTrue() || mode.value().matches("read-only|tmpfs"))
                        .isEmpty();
        List<String> readOnly = unit.all(SECTION, "ReadOnlyPaths").stream()
                .flatMap(paths -> paths.words().stream())
                .map(path -> path.replaceFirst("^[-+]++", ""))
                .toList();
        (homes ? Stream.of("/home", "/root", "/run/user", SHARED_MEMORY) : Stream.of(SHARED_MEMORY))
                .filter(path -> !sandbox.masks(path, "/") && !readOnly.contains(path))
                .forEach(path -> sandbox.mounts()
                        .add(Mount.of(Mount.Type.HOST_PATH, path, path, false, strict)
                                .remarking("ProtectSystem=strict does not cover it.")));
    }

    private void namespaces() {
        if (!sandbox.masks(SHARED_MEMORY, "/")) {
            unit.on("PrivateIPC")
                    .ifPresent(
                            setting -> sandbox.mayExpose(
                                    Set.of(Kind.HOST_IPC),
                                    setting.origin(),
                                    "PrivateIPC does not cover /dev/shm, where the host's processes share memory. TemporaryFileSystem=/dev/shm does."));
        }
        Map.of("PrivateNetwork", Flag.HOST_NETWORK, "PrivateIPC", Flag.HOST_IPC, "ProtectHostname", Flag.HOST_UTS)
                .forEach((key, flag) -> unit.on(key).ifPresent(setting -> {
                    sandbox.flag(flag).state(false, setting.origin());
                    if (flag == Flag.HOST_NETWORK) {
                        sandbox.network().state(Network.NONE, setting.origin());
                    }
                    if (forUser || !unit.all("Unit", "JoinsNamespaceOf").isEmpty()) {
                        sandbox.doubt(
                                flag == Flag.HOST_NETWORK ? KindSets.NETWORK : Set.of(flag.kind()),
                                setting.origin(),
                                key
                                        + (forUser
                                                ? " may be ignored in a user's service."
                                                : " joins the namespace of a unit that is not shown."));
                    }
                }));
        Flag.HOST_NAMESPACES.values().forEach(flag -> sandbox.flag(flag).assume(true));
        Stream.concat(
                        unit.last("IPAddressDeny").stream(),
                        unit
                                .last("RestrictAddressFamilies")
                                .filter(families -> families.value().startsWith("~")
                                        == families.value().contains("AF_INET"))
                                .stream())
                .filter(_ -> !sandbox.network().isSet())
                .forEach(filter -> Stream.of(Flag.OPEN_EGRESS, Flag.DNS)
                        .forEach(flag -> sandbox.flag(flag)
                                .leaveUnknown(
                                        filter.origin(),
                                        filter.key() + " limits its traffic only where the kernel supports that.")));
    }

    private void files() {
        Optional<UnitFile.Assignment> strict = unit.last("ProtectSystem")
                .filter(mode -> mode.value().equals("strict"))
                .or(() -> unit.on("DynamicUser"));
        boolean readOnly = strict.isPresent()
                && sandbox.mounts().items().stream()
                        .noneMatch(mount -> "/".equals(mount.inside()) && !mount.readOnly());
        Origin shown = strict.or(() -> unit.last("ProtectSystem"))
                .map(UnitFile.Assignment::origin)
                .orElse(unit.origin());
        sandbox.flag(Flag.WRITABLE_ROOT)
                .state(!readOnly, shown, readOnly ? "" : "Only ProtectSystem=strict makes the whole root read-only.");
        Optional<UnitFile.Assignment> root = unit.last("RootDirectory").or(() -> unit.last("RootImage"));
        if (root.isPresent()) {
            bind(root.get().value(), "/", readOnly, root.get().origin());
        } else if (unit.all(SECTION, "TemporaryFileSystem").stream()
                .flatMap(paths -> paths.words().stream())
                .noneMatch(path -> path.matches("/(:.*)?"))) {
            sandbox.mounts()
                    .add(Mount.of(Mount.Type.HOST_PATH, "/", "/", readOnly, shown)
                            .remarking("A service sees the host's files, as far as their modes allow."));
            if (readOnly) {
                leftWritable(shown);
            }
        }
        sandbox.mounts().whole().assume(true);
        sandbox.mayExpose(
                Set.of(Kind.HOST_SERVICE_SOCKET),
                unit.origin(),
                "systemd passes in its own sockets, such as the journal's.");
        if (unit.on("PrivateDevices").isEmpty()) {
            sandbox.targets(Kind.HOST_DEVICE)
                    .add(new Given(
                            "/dev",
                            "Without PrivateDevices, it sees the host's devices.",
                            unit.origin(),
                            Basis.DEFAULT));
        }
        sandbox.flag(Flag.GPU).assume(false);
        unit.on("ProtectKernelTunables")
                .ifPresent(
                        setting -> sandbox.flag(Flag.PROC_UNMASKED)
                                .leaveUnknown(
                                        setting.origin(),
                                        "It makes parts of /proc and /sys read-only, and hides fewer than a container runtime does."));
        sandbox.flag(Flag.PROC_UNMASKED).assume(true, "It sees the host's /proc and /sys.");
    }

    private void bind(String source, String inside, boolean readOnly, Origin origin) {
        if (!options.mounts().add("bind", source, inside, readOnly, "", origin)) {
            sandbox.notUnderstood("a path", KindSets.MOUNTS, origin);
        }
    }

    private void limit(Flag flag, Optional<UnitFile.Assignment> setting) {
        setting.ifPresent(limit -> sandbox.flag(flag)
                .state(!limit.value().matches("[1-9]\\d*+(\\.\\d++)?[KMGT]?|[1-9]\\d?%"), limit.origin()));
    }
}
