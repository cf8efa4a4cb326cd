package app.metes.formats.config.hosted;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.docker.DockerDefaults;
import app.metes.formats.config.docker.DockerOption;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.docker.Interpolated;
import app.metes.formats.config.docker.RunFlags;
import app.metes.formats.config.docker.Word;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.Variable;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A GitHub Actions workflow. Each job that runs an agent is a workload. The runner is not shown, so nothing is closed. */
public final class WorkflowFormat extends ConfigurationFormat {
    private static final Pattern ACTION = Pattern.compile(
            "(?i)(?:anthropics/claude-code(?:-base)?-action(?:/base-action)?|openai/codex-action|google-github-actions/run-gemini-cli|/opencode/github)@");
    private static final Pattern COMMAND = Pattern.compile(
            "\\b(?:(?:claude|claude-code|gemini|copilot|cursor-agent) [^\\n]{0,200}?(?<= )(?:-p|--print|--prompt|--yolo)|codex exec|opencode run)\\b");
    private static final Pattern NO_APPROVAL = Pattern.compile(
            "--dangerously-(?:skip|bypass)|bypassPermissions|--yolo|approval-mode[ =]yolo|danger-full-access|--allow-all|(?i:run-gemini-cli|codex-action)@|\\bcodex exec\\b");
    private static final Pattern ALLOWED_TOOLS =
            Pattern.compile("--allowed-?[Tt]ools[ =]((?:(?!\\s--)[\\s\\S]){1,4000}+)");
    private static final Pattern TOOL = Pattern.compile("([\\w*]++)(?:\\([^)]*+\\))?");
    private static final Pattern SECRET = Pattern.compile("\\$\\{\\{[^}]{0,200}?\\b(?:secrets[.\\[)]|github\\.token)");
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*+\"|'[^']*+'|\\S)++");
    private static final Map<String, DockerOption> CONTAINER_LISTS =
            Map.of("volumes", DockerOption.VOLUME, "ports", DockerOption.PUBLISH);

    public WorkflowFormat() {
        super(FormatDescriptor.of("github-workflow", "GitHub Actions workflow that runs an agent")
                .about(
                        "A GitHub Actions workflow that runs Claude Code, Codex, Gemini CLI, Copilot, Cursor or "
                                + "OpenCode",
                        "For each job with an agent: its secrets, its allowed tools, and its container or "
                                + "self-hosted runner. Nothing is closed.")
                .checkedAgainst(
                        "the actions for Claude Code of 2026-08-22, Codex of 2026-05-14 and Gemini CLI of 2026-04-27")
                .by(sample -> sample.has("jobs", "*", "runs-on")
                        && Stream.of(ACTION, COMMAND)
                                .anyMatch(agent -> agent.matcher(sample.text()).find())));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (Node workflow : file.objects()) {
                List<Node> jobs = workflow.get("jobs").children().stream()
                        .filter(job -> !agentSteps(job).isEmpty())
                        .toList();
                if (jobs.isEmpty()) {
                    file.at(workflow)
                            .warn("No step of this workflow runs an agent that Metes knows, so no job was read.");
                }
                for (Node job : jobs) {
                    file.reading().record();
                    String name = file.nameOr("") + "/" + job.name();
                    site.add(name, List.of(job(job, workflow, file)));
                    agentSteps(job).forEach(step -> tools(step, name, file));
                }
            }
        }
    }

    private static List<Node> agentSteps(Node job) {
        return job.get("steps").items().stream()
                .filter(step -> (step.has("uses") ? ACTION : COMMAND)
                        .matcher(step.any("uses", "run").textOr("").replace("\\\n", " "))
                        .find())
                .toList();
    }

    private static Sandbox job(Node job, Node workflow, SourceFile file) {
        Sandbox sandbox = new Sandbox(Engine.DOCKER, file.at(job));
        sandbox.startedWith(Platform.OTHER);
        sandbox.everySettingIsChecked();
        Node runner = job.get("runs-on");
        if (job.get("container").isPresent()) {
            container(job.get("container"), new DockerOptions(sandbox), file);
        } else if (runner.descendants().stream()
                .anyMatch(label -> label.textOr("").equalsIgnoreCase("self-hosted"))) {
            BareJob.describe(sandbox, file.at(runner), "The job runs on a self-hosted runner, in no container.");
        } else {
            sandbox.network().state(Network.CONNECTED, file.at(runner));
        }
        sandbox.mayExpose(KindSets.EVERYTHING, file.at(runner), "A workflow does not show how its runner is set up.");
        sandbox.variables().add(new Variable("GITHUB_TOKEN", null, true, file.at(job)));
        Node permissions = (job.has("permissions") ? job : workflow).get("permissions");
        if (permissions.textOr(permissions.get("id-token").textOr("")).startsWith("write")) {
            sandbox.variables().add(new Variable("ACTIONS_ID_TOKEN_REQUEST_TOKEN", null, true, file.at(permissions)));
        }
        Stream.concat(
                        Stream.of(workflow.get("env"), job.get("env"), job.at("container", "env")),
                        agentSteps(job).stream().flatMap(step -> Stream.of(step.get("env"), step.get("with"))))
                .flatMap(holder -> holder.children().stream())
                .forEach(value -> variable(value, sandbox, file));
        workflow.descendants().stream()
                .filter(value -> value.isScalar() && !value.textOr("").contains("${{"))
                .filter(value -> value.parent().name().matches("env|credentials"))
                .forEach(value -> file.at(value).maskSecrets(value.name(), value.textOr("")));
        return sandbox;
    }

    private static void variable(Node value, Sandbox sandbox, SourceFile file) {
        String text = value.textOr("");
        boolean secret = SECRET.matcher(text).find();
        if (secret || value.parent().name().equals("env") || value.name().matches(".*[_-](key|token)")) {
            sandbox.variables()
                    .add(new Variable(value.name(), text.contains("${{") ? null : text, secret, file.at(value)));
        }
    }

    private static void container(Node container, DockerOptions options, SourceFile file) {
        Origin origin = file.at(container);
        options.sandbox()
                .trait(Trait.Name.IMAGE, container.textOr(container.get("image").textOr("")), origin);
        options.sandbox()
                .mounts()
                .add(Mount.of(Mount.Type.HOST_PATH, "/var/run/docker.sock", "/var/run/docker.sock", false, origin)
                        .remarking("The runner mounts it in every job's container."));
        CONTAINER_LISTS.forEach((key, option) -> container
                .get(key)
                .items()
                .forEach(item -> options.apply(option, Interpolated.of(item.textOr("")), file.at(item))));
        Node flags = container.get("options");
        List<Word> words = WORD.matcher(flags.textOr(""))
                .results()
                .map(word -> new Word(word.group().replaceAll("[\"']", ""), file.at(flags)))
                .toList();
        new RunFlags(words, options)
                .rest().stream()
                        .findFirst()
                        .ifPresent(word -> options.sandbox().unknownSetting("A word in options", word.origin()));
        DockerDefaults.apply(options);
    }

    private static void tools(Node step, String workload, SourceFile file) {
        BiConsumer<InterfaceKey, Node> expose = (key, where) -> file.reading()
                .add(Observation.of(
                        key,
                        State.EXPOSED,
                        Basis.SETTING,
                        workload,
                        where.place(),
                        "The step lets the agent act with no approval."));
        for (Node value : step.descendants()) {
            String text =
                    value.name().equals("allowed_tools") ? "--allowedTools " + value.textOr("") : value.textOr("");
            if (NO_APPROVAL.matcher(text).find()) {
                expose.accept(Kind.TOOL_DENYLIST.key(), value);
            }
            ALLOWED_TOOLS
                    .matcher(text)
                    .results()
                    .flatMap(list -> TOOL.matcher(
                                    list.group(1).lines().findFirst().orElse(""))
                            .results())
                    .map(tool -> tool.group(1))
                    .filter(tool -> tool.matches("[A-Z]\\w*|mcp__.*"))
                    .distinct()
                    .forEach(tool -> expose.accept(Kind.TOOL.key(tool), value));
            if (value.name().matches("allowed_non_write_users|allow-users") && text.contains("*")) {
                file.at(value)
                        .warn(
                                "Anyone who can cause this workflow's event can start the agent, and write what it reads.");
            }
        }
        Stream.of(Kind.TOOL, Kind.TOOL_DENYLIST, Kind.UNSANDBOXED_TOOL)
                .forEach(kind -> file.reading()
                        .add(Observation.of(
                                kind.key(),
                                State.UNKNOWN,
                                Basis.DEFAULT,
                                workload,
                                file.at(step).place(),
                                "The agent's own settings decide the rest. Import them too.")));
    }
}
