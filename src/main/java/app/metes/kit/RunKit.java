package app.metes.kit;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.record.Authority;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The scripts that a customer reviews and runs. Each stands alone, so that the probe can be piped into a sandbox.
 *
 * @param cases empty where it only collects
 * @param leftOut each case that is not in the kit, with the reason
 * @param warnings where a run would lie outside the signed letter, as sentences
 */
public record RunKit(List<KitFile> files, List<Key> cases, List<String> leftOut, List<String> warnings) {
    /** Where the scripts put what they gather. Import tells the two sources by these folders. */
    public static final List<String> RESULT_FOLDERS = List.of("results/host", "results/workload");

    public record KitFile(String name, String text) {}

    /**
     * A kit that only reads, and so needs no authority.
     *
     * @param revision null before there is one
     */
    public static RunKit collectOnly(@Nullable Key revision, Collecting collecting) {
        Scripts scripts = new Scripts(List.of(), collecting.deployments(), collecting.discovers());
        return new RunKit(
                List.of(
                        new KitFile("README.txt", Instructions.collectOnly(collecting)),
                        scripts.joined(
                                "run.sh",
                                "Run on the host. Runs collect.sh, which only reads, and packs the results.",
                                List.of(),
                                List.of("host.sh", "leading.sh", "collect-only.sh")),
                        collecting.script(scripts),
                        marker(revision)),
                List.of(),
                List.of(),
                List.of());
    }

    /** @throws BadInput for production, and where no case can run */
    public static RunKit of(Snapshot records, Revision revision, Collecting collecting, List<SignedLetter> letters) {
        List<Deployment> deployments = collecting.deployments();
        if (revision.environment() == Revision.Environment.PRODUCTION) {
            throw new BadInput(
                    "Revision " + revision.key() + " is production, where no test may run. No kit was written.");
        }
        Selection selection = new Selection(records, revision, deployments);
        if (selection.cases().isEmpty()) {
            throw new BadInput("No test can go into a kit for revision " + revision.key() + ". "
                    + (selection.leftOut().isEmpty()
                            ? "The engagement has no tests."
                            : String.join(" ", selection.leftOut())));
        }
        Steps steps = new Steps(selection);
        Cycle cycle = Cycle.of(selection);
        List<Authority> authorities = selection.cases().stream()
                .flatMap(one -> one.authorities().stream())
                .distinct()
                .toList();
        Scripts scripts = new Scripts(authorities, deployments, collecting.discovers());
        LetterCover cover = new LetterCover(letters, selection.cases(), revision.key());
        List<Deployment> probed =
                deployments.stream().filter(selection::hasCasesFor).toList();
        List<KitFile> files = new ArrayList<>(List.of(
                new KitFile(
                        "README.txt",
                        Instructions.of(records, revision, selection, authorities, probed, collecting.discovers())),
                runScript(scripts, steps, probed, cycle, cover),
                collecting.script(scripts),
                scripts.script(
                        "setup.sh",
                        "Run on the host. Places the fixtures. It never overwrites a file.",
                        steps.setUp(),
                        "host.sh"),
                scripts.script(
                        "witness.sh",
                        "Run on the host. Checks each fixture from outside the sandbox, before or after the probe.",
                        steps.witness(),
                        "host.sh",
                        "choosing.sh"),
                scripts.script(
                        "probe.sh",
                        "Run inside the sandbox. Tries each control and then its test, and prints the results. It holds no protected marker.",
                        steps.probe(),
                        "choosing.sh"),
                scripts.script(
                        "cleanup.sh",
                        "Run on the host. Removes what setup.sh made, and notes what remains. It runs even after the authority has ended.",
                        steps.cleanUp(),
                        "host.sh"),
                new KitFile("audit.rules", String.join("\n", steps.auditRules(revision)) + "\n"),
                marker(revision.key())));
        files.addAll(cycle.files(scripts, probed));
        if (selection.cases().stream().anyMatch(KitCase::needsListenerElsewhere)) {
            files.add(scripts.script(
                    "listen.sh",
                    "Run on the machine that has a listener's address. Notes whether the sandbox reaches it.",
                    List.of(),
                    "host.sh",
                    "choosing.sh",
                    "leading.sh"));
        }
        return new RunKit(
                List.copyOf(files),
                selection.cases().stream().map(one -> one.tested().key()).toList(),
                selection.leftOut(),
                cover.warnings(Instant.now()));
    }

    private static KitFile marker(@Nullable Key revision) {
        return new KitFile(
                "results/metes-kit.txt",
                "Results of a Metes run kit"
                        + (revision == null ? "" : ", for revision " + Shell.oneLine(revision.text()))
                        + ".\nImport this folder whole: host/ was collected outside the sandbox, and workload/ inside it.\n");
    }

    private static KitFile runScript(
            Scripts scripts, Steps ofCases, List<Deployment> probed, Cycle cycle, LetterCover cover) {
        List<String> steps = new ArrayList<>(ofCases.trySockets());
        steps.addAll(cover.checks());
        steps.add("begin \"$@\"");
        probed.forEach(one -> steps.add(Collecting.turnTo(one, "each_container")));
        if (!cycle.cases().isEmpty()) {
            steps.add("script cycle.sh \"$@\" || failed=1");
        }
        return scripts.script(
                "run.sh",
                "Run on the host. Does the whole round in order, and packs the results.",
                steps,
                "host.sh",
                "leading.sh",
                "choosing.sh",
                "entering.sh",
                "agents.sh",
                "discovering.sh",
                "effective.sh",
                "connecting.sh");
    }
}
