package app.metes.formats.config.unit;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.docker.DockerDefaults;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.docker.RunCommand;
import app.metes.formats.config.docker.RunFlags;
import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.VolumeDefinition;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.English;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Podman's {@code .container} and {@code .volume} units. A container's keys are turned into the run command that they stand for. */
public final class QuadletFormat extends ConfigurationFormat {
    private static final String SECTION = "Container";
    /** What each key puts before its value. A value that may hold several words has a star. */
    private static final Map<String, String> FLAGS = Stream.of("""
            AddCapability:*--cap-add= AddDevice:*--device= AddHost:--add-host= Annotation:*--annotation=
            AppArmor:--security-opt=apparmor= CgroupsMode:--cgroups= ContainerName:--name= DropCapability:*--cap-drop=
            Environment:*--env= EnvironmentFile:*--env-file= EnvironmentHost:--env-host= GroupAdd:--group-add=
            HttpProxy:--http-proxy= Mask:*--security-opt=mask= Memory:--memory= Mount:*--mount= Network:--network=
            NoNewPrivileges:--security-opt=no-new-privileges= PidsLimit:--pids-limit= Pod:--pod= PublishPort:--publish=
            ReadOnly:--read-only= SeccompProfile:--security-opt=seccomp= Secret:*--secret=
            SecurityLabelType:--security-opt=label=type: SubUIDMap:--subuidname= Sysctl:*--sysctl= Tmpfs:--tmpfs=
            UIDMap:*--uidmap= Unmask:*--security-opt=unmask= User:--user= UserNS:--userns= Volume:--volume=""".split("\\s+"))
            .collect(Collectors.toUnmodifiableMap(row -> row.split(":", 2)[0], row -> row.split(":", 2)[1]));

    private static final KnownKeys OTHER_KEYS = KnownKeys.of("""
            AutoUpdate DNS* Entrypoint Exec ExposeHostPort GIDMap Health* HostName IP IP6 Label LogDriver LogOpt
            NetworkAlias Notify Pull ReadOnlyTmpfs Reload* Retry* RunInit SecurityLabelFileType SecurityLabelLevel
            ServiceName ShmSize StartWithPod Stop* SubGIDMap Timezone Ulimit VolatileTmp WorkingDir PodmanArgs""")
            .unread(Set.of(Kind.HOST_USERS), "Remap*")
            .unread(Set.of(Kind.SELINUX_UNCONFINED), "SecurityLabelNested")
            .unread(KindSets.EVERYTHING, "ContainersConfModule");

    public QuadletFormat() {
        super(FormatDescriptor.of("quadlet", "Podman Quadlet")
                .about(
                        "A `.container` or `.volume` unit",
                        "The container's interfaces, `PodmanArgs` included; what a volume stands for.")
                .checkedAgainst("Podman 5.8.2")
                .by(sample -> UnitFile.hasSection(sample, SECTION)
                        && (sample.has(SECTION, "Image")
                                || sample.has(SECTION, "Rootfs")
                                || sample.name().matches(".*\\.(container|conf)")))
                .by(sample ->
                        UnitFile.hasSection(sample, "Volume") && sample.name().endsWith(".volume"))
                .whenNamed(sample -> UnitFile.hasSection(sample, SECTION)));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            file.reading().record();
            if (UnitFile.hasSection(file.document().sample(), SECTION)) {
                container(new UnitFile(file, SECTION), file, site);
            } else {
                UnitFile unit = new UnitFile(file, "Volume");
                Function<String, String> value = key ->
                        unit.last("Volume", key).map(UnitFile.Assignment::value).orElse("");
                String driver = value.apply("PodmanArgs").isEmpty()
                        ? English.or(value.apply("Driver"), "local")
                        : "that PodmanArgs sets up";
                site.define(
                        file.document().sample().name(),
                        new VolumeDefinition(driver, value.apply("Device"), unit.origin()));
            }
        }
    }

    private static void container(UnitFile unit, SourceFile file, Site site) {
        Sandbox sandbox = new Sandbox(Engine.PODMAN, unit.origin());
        DockerOptions options = new DockerOptions(sandbox);
        List<Word> words = new ArrayList<>(List.of(new Word("--rm", unit.origin())));
        unit.all(SECTION).stream().filter(one -> !one.value().isEmpty()).forEach(one -> translate(one, options, words));
        unit.all(SECTION, "PodmanArgs").forEach(one -> words.addAll(wordsOf(one, "")));
        RunFlags flags = new RunFlags(words, options);
        flags.rest().stream().limit(1).forEach(word -> sandbox.unknownSetting("A word in PodmanArgs", word.origin()));
        unit.all(UnitFile.SERVICE).stream()
                .filter(one -> one.key().startsWith("Exec") && !one.value().isEmpty())
                .forEach(one -> sandbox.add(
                        Kind.HOST_COMMAND, one.key(), "The host runs it, outside the container.", one.origin()));
        unit.checkLines(sandbox);
        unit.checkWhole(
                !unit.all(SECTION, "Image").isEmpty()
                        || !unit.all(SECTION, "Rootfs").isEmpty(),
                sandbox,
                site);
        DockerDefaults.apply(options);
        site.add(file.nameOr(flags.name()), List.of(sandbox));
    }

    private static void translate(UnitFile.Assignment setting, DockerOptions options, List<Word> words) {
        Sandbox sandbox = options.sandbox();
        Origin origin = setting.origin();
        String value = setting.value().replaceFirst("^\"([^\"]*)\"$", "$1");
        String flag = FLAGS.get(setting.key());
        if (setting.key().equals("Network") && value.endsWith(".container")) {
            words.add(new Word("--network=container:" + value, origin));
        } else if (flag != null) {
            words.addAll(
                    flag.startsWith("*")
                            ? wordsOf(setting, flag.substring(1))
                            : List.of(new Word(flag + value, origin)));
        } else {
            switch (setting.key()) {
                case "Image" -> sandbox.replaceTrait(Trait.Name.IMAGE, value, origin);
                case "Group" -> sandbox.replaceTrait(Trait.Name.GROUP, value, origin);
                case "Rootfs" -> options.mounts().add("bind", value.split(":", 2)[0], "/", false, "", origin);
                case "GlobalArgs" -> RunCommand.applyGlobalFlags(wordsOf(setting, ""), options, _ -> true);
                case "SecurityLabelDisable" -> sandbox.flag(Flag.SELINUX_OFF).state(setting.isTrue(), origin);
                default -> OTHER_KEYS.check(setting.key(), sandbox, origin);
            }
        }
    }

    /** A dash before a device only makes it optional. */
    private static List<Word> wordsOf(UnitFile.Assignment setting, String flag) {
        return setting.words().stream()
                .map(word -> new Word(flag + (flag.isEmpty() ? word : word.replaceFirst("^-", "")), setting.origin()))
                .toList();
    }
}
