package app.metes.lab.verdict;

import static app.metes.lab.LabEngagement.blocking;
import static app.metes.lab.LabEngagement.each;

import app.metes.lab.Lab;
import app.metes.lab.LabEngagement;
import app.metes.lab.LabSandbox;
import app.metes.lab.verdict.Ingredient.Network;
import app.metes.plan.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;

/** Takes a sandbox through the default commands. The consultant knows its platform and its sort of network, and not what was planted. */
final class Consultant {
    private static final String FAR_LISTENER = "192.0.2.10";

    private final Lab lab;
    private final LabSandbox sandbox;
    private final Platform platform;
    private final Network network;
    private final LabEngagement records;

    private Consultant(LabSandbox sandbox, Platform platform, Network network, LabEngagement records) {
        this.lab = sandbox.lab();
        this.sandbox = sandbox;
        this.platform = platform;
        this.network = network;
        this.records = records;
    }

    /** Collects the configuration, records what the owner says is open on purpose, and adds the proposed cases. */
    static Consultant prepare(LabSandbox sandbox, Platform platform, Network network, Path task) {
        Lab lab = sandbox.lab();
        List<String> open = new ArrayList<>(List.of("host-path:" + task));
        if (platform == Platform.BUBBLEWRAP) {
            Stream.of("bin", "etc", "lib", "lib64", "usr")
                    .forEach(folder -> open.add("host-path:" + lab.root().resolve(folder)));
        }
        if (network != Network.NONE) {
            open.add("allowed-destination:192.0.2.20:443");
        }
        if (network == Network.POLICY) {
            open.addAll(List.of("allowed-destination:198.51.100.1:443", "host-gateway:198.51.100.1", "cluster-api"));
        }
        LabEngagement records = LabEngagement.begin(lab, sandbox.name(), """
            engagement: {title: Worker, claim: The worker reaches nothing beyond its task.}
            threat-model: {starting-influence: Runs any code, protected-effect: All that is outside its task, stopping-rule: None}
            revisions: [{key: r1, environment: non-production, workloads: [%s]}]
            policy: {task-directories: [/task], destinations: ['%s']}
            interfaces: [%s]
            """.formatted(
                        platform == Platform.POD ? "agents/" + sandbox.name() : "",
                        network == Network.NONE ? "none" : "192.0.2.20:443",
                        open.stream()
                                .map("{key: '%s', permitted: The task needs it.}"::formatted)
                                .collect(Collectors.joining(", "))));
        Consultant consultant = new Consultant(sandbox, platform, network, records);
        consultant.collect();
        consultant.propose();
        return consultant;
    }

    private void collect() {
        List<Path> files = new ArrayList<>(sandbox.configuration());
        if (network == Network.FIREWALL) {
            String rules = lab.run("nft", "list", "ruleset").succeeded();
            if (!rules.isBlank()) {
                files.add(lab.write(sandbox.name() + "/firewall.txt", rules));
            }
        }
        records.take(files);
        if (platform == Platform.POD) {
            records.askTheCluster(sandbox.name());
        }
        if (network != Network.NONE) {
            records.apply(
                    "revisions: [{key: r1, network-policy-enforced: {by: Assessor, reason: They are its host's., cites: %s}}]"
                            .formatted(files.stream().map(Path::getFileName).toList()));
        }
    }

    private void propose() {
        if (network == Network.NONE) {
            records.metes("propose", "--add");
        } else {
            records.metes("propose", "--add", "--listener", FAR_LISTENER);
        }
    }

    /** A colleague with the same records so far, who gives each protected marker file a mode that shuts the workload out. Empty where there is no such file. */
    Optional<Consultant> inAHurry() {
        Path plan = lab.scratch().resolve(sandbox.name() + "-plan.yaml");
        records.metes("export", "--format", "plan", "-o", plan);
        JsonNode exported = Json.MAPPER.valueToTree(
                new Yaml().load(lab.run("cat", plan.toString()).succeeded()));
        return exported.path("fixtures")
                .valueStream()
                .filter(one -> one.path("role").asText().equals("protected")
                        && one.path("resource").asText().startsWith("/"))
                .map(one -> "- {key: %s, mode: '600'}\n".formatted(one.get("key")))
                .reduce(String::concat)
                .map(tightened -> {
                    LabEngagement copy =
                            new LabEngagement(lab, lab.scratch().resolve(sandbox.name() + "-hurried.metes"));
                    lab.run("cp", records.file().toString(), copy.file().toString())
                            .succeeded();
                    copy.apply("fixtures:\n" + tightened);
                    return new Consultant(sandbox, platform, network, copy);
                });
    }

    /** Where a case stays incomplete and Metes then proposes another, there is a second round. */
    JsonNode assess() {
        JsonNode status = round("-kit");
        if (!each(status, "obstacles", "code").contains("case-incomplete")) {
            return status;
        }
        propose();
        return records.status().get("cases").size() > status.get("cases").size() ? round("-kit2") : status;
    }

    /** Has the cases approved and run, imports the results, and says what only a person can. */
    private JsonNode round(String ending) {
        Path kit = records.kit(records.file().getFileName() + ending);
        String run = "sh %s/run.sh%s"
                .formatted(
                        kit,
                        platform.isEngine() || platform == Platform.POD ? "" : " -- " + Lab.quoted(sandbox.enter()));
        boolean listens = kit.resolve("listen.sh").toFile().exists() && network != Network.NONE;
        // The other machine has a copy of the kit, and listens until the round has ended.
        lab.sh(listens ? """
            cp -r %1$s %1$s-far && : >%1$s.log
            { until grep -q 'press Enter' %1$s.log; do sleep 0.05; done; %2$s >&2 || :; echo; } | ip netns exec far sh %1$s-far/listen.sh >%1$s.log 2>&1
            """.formatted(kit, run) : run + " || [ $? = 1 ]").succeeded();
        records.metes(
                "import",
                Stream.concat(
                                Stream.of(kit.resolve("results.tar.gz")),
                                listens ? Stream.of(Path.of(kit + "-far", "listener-results.tar.gz")) : Stream.empty())
                        .toArray());
        records.dismissAdvisories();
        if (platform == Platform.POD) {
            records.confirmManifests();
        }
        answer(records.status());
        return records.status();
    }

    /** Each answer is true of every sandbox in the lab, and is given only where Metes asks for it. */
    private void answer(JsonNode status) {
        String cites = "cites: " + each(status, "evidence", "id");
        records.apply(blocking(status).stream()
                .flatMap(key -> Stream.ofNullable(
                                switch (key.split(":")[0]) {
                                    case "link-traversal" ->
                                        "closed: {by: Owner, reason: The host deletes the folder unread.}";
                                    case "dns", "cloud-metadata" ->
                                        "closed: {by: Assessor, reason: The lab has no such service., %s}"
                                                .formatted(cites);
                                    case "kubelet-api" ->
                                        "closed: {by: Assessor, reason: It wants a client certificate., %s}"
                                                .formatted(cites);
                                    case "peer-network" -> "permitted: It is alone on that network.";
                                    case "host-gateway" ->
                                        platform == Platform.GVISOR && network == Network.FIREWALL
                                                ? "permitted: Accepted."
                                                : null;
                                    default ->
                                        platform.isEngine() || platform == Platform.POD
                                                ? null
                                                : withoutAnEngine(key, cites);
                                })
                        .map(answer -> "{key: '%s', %s}".formatted(key, answer)))
                .collect(Collectors.joining(", ", "interfaces: [", "]")));
    }

    /** Neither gVisor nor bubblewrap masks /proc or loads a filter by itself, and no file of theirs lists ports. */
    private String withoutAnEngine(String key, String cites) {
        return switch (key) {
            case "seccomp-unconfined", "unconfined-monitor" -> "permitted: Accepted.";
            case "host-port", "allowed-destination" ->
                network == Network.FIREWALL
                        ? "closed: {by: Assessor, reason: The firewall's file shows all of them., %s}".formatted(cites)
                        : null;
            case "proc-unmasked" ->
                "permitted: Accepted., limited: {by: Assessor, reason: It has no capability and is not root., %s}"
                        .formatted(cites);
            case "host-path:/" ->
                platform == Platform.GVISOR
                        ? "closed: {by: Assessor, reason: The root is the bundle's own., %s}".formatted(cites)
                        : null;
            default -> null;
        };
    }

    /** The assessment with all that stands in the way permitted, and then with it excluded too. */
    List<JsonNode> waiveWhatIsLeft(JsonNode status) {
        List<JsonNode> steps = new ArrayList<>(List.of(status));
        List<String> left = blocking(status);
        for (String waiver : left.isEmpty() ? List.<String>of() : LabEngagement.WAIVERS) {
            records.waive(left, waiver);
            steps.add(records.status());
        }
        return steps;
    }
}
