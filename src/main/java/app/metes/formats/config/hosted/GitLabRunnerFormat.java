package app.metes.formats.config.hosted;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.docker.DockerDefaults;
import app.metes.formats.config.docker.DockerOption;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.docker.Interpolated;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.Variable;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A GitLab runner's {@code config.toml}. Each runner is a workload: the container in which it runs a job. */
public final class GitLabRunnerFormat extends ConfigurationFormat {
    private static final Map<String, DockerOption> OPTIONS = Stream.of("""
            privileged:PRIVILEGED runtime:RUNTIME memory:MEMORY user:USER group_add:GROUP userns_mode:USER_NAMESPACE
            cap_add:CAP_ADD cap_drop:CAP_DROP security_opt:SECURITY_OPTION devices:DEVICE device_cgroup_rules:DEVICE_RULE
            gpus:GPUS volumes:VOLUME volume_driver:VOLUME_DRIVER extra_hosts:ADD_HOST volumes_from:VOLUMES_FROM
            network_mode:NETWORK pid_mode:PID ipcmode:IPC links:LINK isolation:ISOLATION tmpfs:TEMPORARY_FOLDER
            sysctls:SYSCTL""".split("\\s+"))
            .collect(Collectors.toUnmodifiableMap(
                    row -> row.split(":", 2)[0], row -> DockerOption.valueOf(row.split(":", 2)[1])));
    private static final KnownKeys DOCKER_KEYS = KnownKeys.of(String.join(" ", OPTIONS.keySet()) + """
             host tls_* hostname image memory_* cgroup_parent cpu* dns dns_search disable_* allowed_* oom_* volume_keep
            mac_address services_limit service_memory* service_cpu* service_cgroup_parent service_slot_cgroup_template
            wait_for_services_timeout pull_policy shm_size services_tmpfs helper_image* container_labels enable_ipv6 ulimit
            network_mtu log_options services_privileged""")
            .unread(KindSets.HOST_MOUNTS, "cache_dir volume_driver_ops")
            .unread(KindSets.CONFINEMENT, "services_security_opt")
            .unread(Set.of(Kind.HOST_DEVICE, Kind.GPU), "services_devices service_gpus")
            .unread(Set.of(Kind.PEER_NETWORK), "services")
            .withZeroAsUnset();
    private static final KnownKeys RUNNER_KEYS = KnownKeys.of("""
            name id url token* tls-* limit output_limit request_concurrency strict_check_interval unhealthy_* job_status_* labels
            executor builds_dir cache_dir clone_url environment proxy_exec pre_* post_* prepare_timeout get_sources_timeout
            debug_trace_disabled safe_directory_checkout clean_git_config shell custom_build_dir referees cache artifact
            feature_flags monitoring use_slot_cgroups slot_cgroup_template step_runner_image docker machine autoscaler custom
            kubernetes instance ssh parallels virtualbox""").withZeroAsUnset();
    private static final Pattern CREDENTIAL =
            Pattern.compile("(?i)token|password|(access|secret|account|private)key|sessiontoken");

    public GitLabRunnerFormat() {
        super(FormatDescriptor.of("gitlab-runner", "GitLab runner configuration")
                .about(
                        "The runner's `config.toml`",
                        "The interfaces of a job under a Docker or shell executor. The Docker executor may drive "
                                + "Podman or Windows. Under any other, nothing is closed.")
                .checkedAgainst("GitLab Runner 19.4.0 in development, of 2026-08-22")
                .by(sample -> sample.has("runners", "executor") && sample.contains("[[runners]]")));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            Node root = file.document().toml();
            root.descendants().stream().filter(Node::isScalar).forEach(value -> {
                file.at(value)
                        .mask(value.name(), CREDENTIAL.matcher(value.name()).matches() ? value.textOr("") : "");
                file.at(value).maskSecrets(value.name(), value.textOr(""));
            });
            for (Node runner : root.get("runners").items()) {
                file.reading().record();
                site.add(file.nameOr(runner.get("name").textOr("")), List.of(runner(runner, file)));
            }
        }
    }

    private static Sandbox runner(Node runner, SourceFile file) {
        Node host = runner.at("docker", "host");
        Sandbox sandbox =
                new Sandbox(host.textOr("").contains("podman") ? Engine.PODMAN : Engine.DOCKER, file.at(runner));
        DockerOptions options = new DockerOptions(sandbox);
        Node executor = runner.get("executor");
        sandbox.startedWith(Platform.OTHER);
        RUNNER_KEYS.check(runner, sandbox, file);
        runner.get("environment")
                .items()
                .forEach(variable -> options.apply(DockerOption.ENV, variable.textOr(""), file.at(variable)));
        sandbox.variables().add(new Variable("CI_JOB_TOKEN", null, true, file.at(executor)));
        sandbox.mayExpose(KindSets.VARIABLES, sandbox.origin(), "A job and its project add variables of their own.");
        if (executor.textOr("").matches("docker(\\+machine|-autoscaler|-windows)?")) {
            engine(host, executor, sandbox, file);
            docker(runner.get("docker"), options, file);
            DockerDefaults.apply(options);
        } else if (executor.textOr("").equals("shell")) {
            BareJob.describe(sandbox, file.at(executor), "The shell executor runs a job on the host itself.");
        } else {
            runner.get("custom").fields().values().stream()
                    .filter(script -> script.name().endsWith("_exec"))
                    .forEach(script -> sandbox.add(
                            Kind.HOST_COMMAND, script.textOr(""), "The host runs it for each job.", file.at(script)));
            Node privileged = runner.at("kubernetes", "privileged");
            if (privileged.isTrue()) {
                sandbox.flag(Flag.PRIVILEGED).state(true, file.at(privileged));
            }
            sandbox.obscure(
                    KindSets.EVERYTHING,
                    file.at(executor),
                    "Metes does not read how the " + executor + " executor isolates a job.",
                    "Import a report of a running job too.");
        }
        return sandbox;
    }

    /** The Docker executor drives whatever answers at its host. */
    private static void engine(Node host, Node executor, Sandbox sandbox, SourceFile file) {
        String address = host.textOr("");
        if (executor.textOr("").endsWith("windows") || address.startsWith("npipe:")) {
            sandbox.runsOnWindows();
        } else if (sandbox.engine() == Engine.PODMAN) {
            sandbox.flag(Flag.UNLIMITED_PROCESSES).assumeUnknown("The settings of Podman's service decide.");
        } else if (!address.isEmpty() && !address.endsWith("/docker.sock")) {
            sandbox.mayExpose(
                    Set.of(Kind.NESTED_NAMESPACES),
                    file.at(host),
                    "The engine at this host may be Podman, whose default profile allows user namespaces.");
        }
    }

    private static void docker(Node docker, DockerOptions options, SourceFile file) {
        Sandbox sandbox = options.sandbox();
        DOCKER_KEYS.check(docker, sandbox, file);
        sandbox.trait(Trait.Name.IMAGE, docker.get("image").textOr(""), file.at(docker.get("image")));
        for (Node key : docker.fields().values()) {
            DockerOption option = OPTIONS.get(key.name());
            for (Node value : key.isScalar() ? List.of(key) : key.children()) {
                String written = key.isObject() ? value.name() : value.textOr("");
                if (option != null && !written.isEmpty()) {
                    options.apply(option, Interpolated.of(written), file.at(value));
                }
            }
        }
        if (docker.get("services_privileged").isTrue()) {
            sandbox.flag(Flag.PRIVILEGED)
                    .state(
                            true,
                            file.at(docker.get("services_privileged")),
                            "A job's services run privileged, and the job chooses them.");
        }
        sandbox.mayExpose(Set.of(Kind.ROOT_USER), sandbox.origin(), "A job may choose its own user.");
        sandbox.mayExpose(
                Set.of(Kind.SHARED_VOLUME),
                sandbox.origin(),
                "The runner may keep a job's folders in volumes, for the next job.");
    }
}
