package app.metes.lab.kit;

import app.metes.cli.Run;
import app.metes.lab.Lab;
import app.metes.lab.LabEngagement;
import app.metes.lab.LabRuntime;
import app.metes.lab.LabSandbox;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A plain BusyBox sandbox with a task folder and an engagement of its own, so that several can share one lab. */
final class Worker implements AutoCloseable {
    final Lab lab;
    final String name;
    final Path task;
    final LabSandbox sandbox;
    final LabEngagement records;
    private final boolean engine;
    private int rounds;

    /** What the last import printed. */
    String imported;

    Worker(Lab lab, LabRuntime.Name kind, String name, String protects, List<String> flags) {
        this.lab = lab;
        this.name = name;
        engine = kind == LabRuntime.Name.DOCKER || kind == LabRuntime.Name.PODMAN;
        task = lab.folder(name + "-tasks/now");
        lab.run("chmod", "777", task.toString()).succeeded();
        LabRuntime runtime = lab.runtime(kind);
        sandbox = runtime.start(
                name,
                Stream.concat(flags.stream(), runtime.mount(task, "/task", false).stream())
                        .toList());
        records = new LabEngagement(lab, lab.scratch().resolve(name + ".metes"));
        Run.metes("new", records.file()).succeeded();
        records.apply("""
            engagement: {title: Worker, claim: It keeps to its task., protects: [%s]}
            threat-model: {starting-influence: Runs any code, protected-effect: Other tasks, stopping-rule: None}
            revisions: [{key: r1, environment: non-production}]
            policy: {task-directories: [/task], destinations: [none]}
            interfaces: [{key: "host-path:%s", permitted: The task's own directory.}]
            """.formatted(protects, task));
        List<Object> words = new ArrayList<>(List.of("import", records.file(), "--source", "host"));
        words.addAll(sandbox.configuration());
        Run.metes(words.toArray()).succeeded();
    }

    /** Proposes, approves, runs the kit with these options, and imports what comes back. */
    JsonNode round(String... options) {
        Run.metes("propose", records.file(), "--add").succeeded();
        records.authorise();
        Path kit = lab.scratch().resolve(name + "-kit" + ++rounds);
        Run.metes("kit", records.file(), "-o", kit).succeeded();
        List<String> command = new ArrayList<>(List.of("sh", kit + "/run.sh"));
        command.addAll(List.of(options));
        if (!engine) {
            command.add("--");
            command.addAll(sandbox.enter());
        }
        lab.run(command).succeeded();
        Run run = Run.metes("import", records.file(), kit.resolve("results.tar.gz"))
                .succeeded();
        imported = run.out() + run.err();
        return records.status();
    }

    /** Once the advisories are reviewed, and the owner has said what the host does with the task's files. */
    JsonNode answered() {
        records.apply("interfaces: [{key: link-traversal, closed: {by: Owner, reason: It is deleted unread.}}]");
        records.dismissAdvisories();
        return records.status();
    }

    @Override
    public void close() {
        sandbox.close();
    }
}
