package app.metes.formats.config.kubernetes;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.classify.Runtimes;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** containerd's {@code config.toml}, which says what the handler of a RuntimeClass really starts. */
public final class ContainerdFormat extends ConfigurationFormat {
    private static final Pattern OWN_LINE =
            Pattern.compile("^\\s*+(?:\\[plugins\\.[\"']?(?:io\\.containerd\\.|cri\\b)|disabled_plugins\\s*+=)");
    private static final String CRI = "cri|.*\\.cri|.*\\.cri\\.v1\\.runtime";
    private static final Pattern TOML_LINE = Pattern.compile("\\s*+(?:\\[\\w|version=|[\\w-]++\\s++=)");
    private static final KnownKeys RUNTIME_KEYS = KnownKeys.of("""
            runtime_type runtime_path runtime_engine runtime_root options pod_annotations container_annotations
            privileged_without_host_devices* snapshotter sandboxer sandbox_mode io_type cni_max_conf_num""")
            .unread(KindSets.NETWORK, "cni_conf_dir")
            .unread(Set.of(Kind.NO_RESOURCE_LIMIT, Kind.HOST_CGROUP), "cgroup_writable")
            .unread(KindSets.EVERYTHING, "base_runtime_spec")
            .withZeroAsUnset();
    /** Of the plugin's own settings, these take away what a pod asks for. */
    private static final KnownKeys PLUGIN_KEYS = KnownKeys.of("*")
            .unread(Set.of(Kind.APPARMOR_UNCONFINED), "disable_apparmor")
            .unread(Set.of(Kind.NO_RESOURCE_LIMIT), "disable_cgroup")
            .withZeroAsUnset();

    public ContainerdFormat() {
        super(FormatDescriptor.of("containerd-config", "containerd's config.toml")
                .about(
                        "`containerd config dump`, or `/etc/containerd/config.toml`",
                        "What each runtime handler really starts. A file with `imports` closes nothing unless "
                                + "`dump` is in its name, since a dump has merged them.")
                .checkedAgainst("containerd 1.6.20")
                // Scripts, templates and manifests quote these settings.
                .onlyIf(sample -> TOML_LINE.matcher(sample.firstLine()).lookingAt() && !sample.contains("{{"))
                .byLine(OWN_LINE));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            Node root = file.document().toml();
            file.reading().record();
            root.descendants().stream()
                    .filter(value -> value.name().matches("(?i)password|auth|identitytoken|authorization"))
                    .forEach(value ->
                            value.texts().forEach(secret -> file.at(value).mask(value.name(), secret)));
            // Docker's package switches the plugin off, so a pod on that machine runs under some other file.
            if (root.get("disabled_plugins").texts().stream().anyMatch(name -> name.matches(CRI))) {
                file.at(root.get("disabled_plugins"))
                        .warn("The CRI plugin is switched off, so these settings apply to no pod.");
                continue;
            }
            for (Node plugin : root.get("plugins").children()) {
                Node chosen = plugin.at("containerd", "default_runtime_name");
                Node runtimes = plugin.at("containerd", "runtimes");
                runtimes.children()
                        .forEach(runtime -> site.defineHandler(runtime.name(), handler(runtime, plugin, file)));
                Node older = plugin.at("containerd", "default_runtime");
                if (!older.get("runtime_type").textOr("").isEmpty()) {
                    site.defineHandler("", handler(older, plugin, file));
                } else if (plugin.name().matches(CRI)) {
                    site.defineHandler("", handler(runtimes.get(chosen.textOr("runc")), plugin, file));
                }
            }
        }
    }

    private static Sandbox handler(Node runtime, Node plugin, SourceFile file) {
        Sandbox handler = new Sandbox(Engine.DAEMON, file.at(runtime));
        PLUGIN_KEYS.check(plugin, handler, file);
        RUNTIME_KEYS.check(runtime, handler, file);
        Node imports = plugin.parent().parent().get("imports");
        if (!imports.items().isEmpty() && !file.document().sample().name().contains("dump")) {
            handler.doubt(
                    KindSets.KERNEL,
                    file.at(imports),
                    "A file that this one imports may change the handler.",
                    "Import the output of containerd config dump, with \"dump\" in its name.");
        }
        Node program = firstSet(runtime.get("runtime_path"), runtime.get("runtime_type"));
        if (program.isMissing() || Runtimes.sharesKernel(program.textOr(""))) {
            // runc's shim starts whichever program its options name.
            program = firstSet(runtime.at("options", "BinaryName"), runtime.get("runtime_engine"), program);
        }
        String name = program.textOr("runc");
        handler.runtime()
                .state(
                        name,
                        file.at(program.isMissing() ? runtime : program),
                        "containerd starts " + name + " for the handler " + runtime.name() + ".");
        return handler;
    }

    private static Node firstSet(Node... settings) {
        return Stream.of(settings)
                .filter(one -> !one.textOr("").isEmpty())
                .findFirst()
                .orElse(Node.MISSING);
    }
}
