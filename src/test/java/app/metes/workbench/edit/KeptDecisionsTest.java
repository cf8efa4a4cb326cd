package app.metes.workbench.edit;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.model.Key;
import app.metes.model.catalogue.Kind;
import app.metes.model.record.Edit;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Keeping;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import app.metes.workbench.upkeep.BlankValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a later revision comes about, what is decided on one revision stays there. */
class KeptDecisionsTest {
    private static final Key R1 = Key.of("r1");
    private static final Key R2 = Key.of("r2");

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void start() throws IOException {
        file = folder.resolve("e.metes");
        metes("new");
        take("podman run --name worker --network none image");
        apply("interfaces: [{key: default-capabilities, permitted: The build needs hunter2-tulip.}]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"retest", "plan", "window", "older release"})
    void aDecisionInTheWindowLeavesTheFirstRevisionAsItWas(String way) throws IOException {
        switch (way) {
            case "retest" -> metes("retest");
            case "plan" -> apply("revisions: [{key: r2}]");
            case "window" ->
                inWindow(
                        R1, records -> List.of(new Edit.Add(StartRetest.next(records, records.firstRevision(), null))));
            default -> {
                metes("retest");
                apply("revisions: [{key: r1, decided: null}]");
            }
        }

        inWindow(R2, records -> root(records, R2).permit("Needed."));
        inWindow(R2, records -> List.of(new Edit.Remove(records.noteOn(Kind.DEFAULT_CAPABILITIES.key()))));

        assertThat(noted(R1)).containsExactly("default-capabilities");
        assertThat(noted(R2)).containsExactly("root-user");
        metes("undo");
        metes("undo");
        assertThat(noted(R2)).containsExactly("default-capabilities");
    }

    @Test
    void aPlanThatAddsARevisionDecidesForThatOne() throws IOException {
        String first = metes("status", "--json").json().get("interfaces").toString();

        apply("revisions: [{key: r2}]\ninterfaces: [{key: root-user, permitted: Needed.}, 'host-path:/srv/new']");

        assertThat(metes("status", "--json", "--revision", "r1").json().get("interfaces"))
                .hasToString(first);
    }

    @Test
    void aPlanThatFirstDescribesAnImportedRevisionSpeaksForIt() throws IOException {
        apply("revisions: [{key: r1, title: As found}, {key: r2}]\ninterfaces: [{key: root-user, permitted: Needed.}]");

        assertThat(noted(R1)).contains("root-user");
    }

    @Test
    void aDecisionIsMadeForTheEarlierRevisionInViewOrForAll() {
        metes("retest");

        inWindow(R1, records -> root(records, R1).permit("Then."));
        assertThat(noted(R1)).contains("root-user");
        assertThat(noted(R2)).doesNotContain("root-user");

        inWindow(R1, records -> root(records, R1).takeBack(InterfaceNote::permitted, true));
        assertThat(noted(R1)).doesNotContain("root-user");

        inWindow(
                R2,
                records -> new Keeping(records).madeOnAll(root(records, null).permit("Always.")));
        assertThat(List.of(noted(R1), noted(R2))).allMatch(keys -> keys.contains("root-user"));
    }

    @Test
    void theyFollowARenameAndOutliveAPurge() throws IOException {
        apply("interfaces: [{key: root-user, permitted: Needed., revisions: [r1]}]");
        metes("retest", "--no-renew");
        apply("interfaces: [{key: root-user, permitted: null}]");

        inWindow(R2, records -> List.of(Edit.set(records.firstRevision(), Revision::key, Key.of("found"))));
        metes("purge", "run.txt", "--reason", "Retention.");

        assertThat(metes("why", "root-user", "--revision", "found").out()).startsWith("root-user: permitted");
    }

    @Test
    void aBlankAndAMaskReachThem() throws IOException {
        metes("retest");
        take("podman run --name worker -e API_TOKEN=hunter2-tulip image");
        apply("interfaces: [{key: default-capabilities, permitted: Needed.}]");
        assertThat(metes("why", "default-capabilities", "--revision", "r1").out())
                .contains("The build needs")
                .doesNotContain("hunter2");

        try (Engagement open = Engagement.open(file)) {
            new BlankValue(open).run("hunter2-tulip", "A secret.");
        }

        assertThat(records().asOf(R1).noteOn(Kind.DEFAULT_CAPABILITIES.key()).permitted())
                .isEqualTo("The build needs [blanked].");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatAColleagueDecidedMeanwhileOnTheFirstRevisionReachesItInAMerge(boolean intoTheRetest) throws IOException {
        Path ahead = file;
        Path behind = Files.copy(file, folder.resolve("copy.metes"));
        metes("retest");
        apply("interfaces: [{key: privilege-escalation, permitted: Later.}]");
        file = behind;
        inWindow(R1, records -> root(records, R1).permit("Needed."));
        inWindow(R1, records -> List.of(new Edit.Remove(records.noteOn(Kind.DEFAULT_CAPABILITIES.key()))));

        file = intoTheRetest ? ahead : behind;
        metes("merge", intoTheRetest ? behind : ahead);

        assertThat(noted(R1)).containsExactly("root-user");
    }

    @Test
    void aKeptNoteNeedsItsKey() throws IOException {
        Path plan = Files.writeString(
                folder.resolve("bad.yaml"),
                "revisions: [{key: r1, decided: {interfaces: [{permitted: Needed.}]}}, {key: r2}]");

        assertThat(Run.metes("apply", file, plan).refusal()).contains("key");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            host-path:/srv/a     | -v /srv/a:/task:ro     | -v /srv/a:/task        | false
            host-path:/srv/a     | -v /srv/a:/task        | -v /srv/a:/task:ro     | true
            host-path:/srv/a     | -v /srv/a:/task        | -v /srv/a:/task/in     | true
            host-port:8080       | -p 127.0.0.1:8080:80   | -p 8080:80             | false
            host-port:8080       | -p 127.0.0.1:8080:80   | -p 10.0.0.5:8080:80    | false
            host-port:8080       | -p 127.0.0.1:8080:80   | -p 127.0.0.1:8080:81   | true
            host-port:8080       | -p 8080:80             | -p 127.0.0.1:8080:80   | true
            default-capabilities | --cap-drop NET_RAW     | --cap-drop MKNOD       | false
            default-capabilities | --cap-drop NET_RAW     | --cap-drop NET_RAW --cap-drop MKNOD | true
            """)
    void aPermitCoversNoWiderDoorThanItWasGivenFor(String key, String found, String later, boolean covered)
            throws IOException {
        retestWith(found, later, "{key: '" + key + "', permitted: Needed., revisions: [r1]}");
        assertThat(status(key).equals("permitted")).isEqualTo(covered);

        metes("retest");
        take("docker run --name worker " + later + " image again");
        assertThat(status(key).equals("permitted")).isEqualTo(covered);
    }

    @ParameterizedTest
    @CsvSource({
        "host-path:/srv/a, -v /srv/a:/task, -v /srv/b:/task, host-path:/srv/b",
        "host-path:/srv/a/in, -v /srv/a/in:/task, -v /srv/a:/task, host-path:/srv/a",
        "host-port:8080-8081, -p 8080-8081:8080-8081, -p 8080-8090:8080-8090, host-port:8080-8090"
    })
    void anotherTargetIsAnotherDoor(String key, String found, String later, String opened) throws IOException {
        retestWith(found, later, "{key: '" + key + "', permitted: Needed.}");

        assertThat(status(opened)).isEqualTo("unexamined");
    }

    @Test
    void anExclusionOfAReadOnlyFolderDoesNotCoverAWritableOne() throws IOException {
        retestWith(
                "-v /srv/a:/a:ro", "-v /srv/a:/a", "{key: 'host-path:/srv/a', excluded: {by: Owner, reason: Apart.}}");

        assertThat(metes("why", "host-path:/srv/a").out()).contains("unexamined", "wider than on r1");
    }

    @Test
    void theOwnerMayPermitTheWiderDoorInTheSameWords() throws IOException {
        retestWith("-p 127.0.0.1:8080:80", "-p 8080:80", "{key: 'host-port:8080', permitted: Needed.}");
        metes(
                "purge",
                records().evidence().stream()
                        .filter(item -> item.revision().equals(R1))
                        .findFirst()
                        .orElseThrow()
                        .sha256(),
                "--reason",
                "Retention.");
        assertThat(status("host-port:8080")).isEqualTo("unexamined");

        inWindow(
                R2,
                records -> new MapInterfaces(records, List.of(Kind.HOST_PORT.key("8080")), List.of(), R2)
                        .permit("Needed."));

        assertThat(status("host-port:8080")).isEqualTo("permitted");
        assertThat(noted(R1)).contains("host-port:8080");
    }

    private void retestWith(String found, String later, String note) throws IOException {
        file = folder.resolve("doors.metes");
        metes("new");
        take("docker run --name worker " + found + " image");
        apply("policy: {task-directories: [/task]}\ninterfaces: [" + note + "]");
        metes("retest");
        take("docker run --name worker " + later + " image");
    }

    private String status(String key) {
        return metes("why", key).out().substring(key.length() + 2).split("\\W")[0];
    }

    private static MapInterfaces root(Snapshot records, Key revision) {
        return new MapInterfaces(records, List.of(Kind.ROOT_USER.key()), List.of(), revision);
    }

    private void inWindow(Key inView, Function<Snapshot, List<Edit>> edits) {
        try (Engagement open = Engagement.open(file)) {
            new EditRecords(open)
                    .run("Edit", new Keeping(open.snapshot()).madeOn(inView, edits.apply(open.snapshot())));
        }
    }

    private List<String> noted(Key revision) {
        return records().asOf(revision).all(InterfaceNote.class).stream()
                .map(InterfaceNote::label)
                .toList();
    }

    private void take(String command) throws IOException {
        Path run = Files.writeString(folder.resolve("run.txt"), command);
        metes("import", run, "--source", "host");
    }

    private void apply(String plan) throws IOException {
        metes("apply", Files.writeString(folder.resolve("plan.yaml"), plan));
    }

    private Run metes(String command, Object... arguments) {
        return Run.metes(Stream.concat(Stream.of(command, file), Stream.of(arguments))
                        .toArray())
                .succeeded();
    }

    private Snapshot records() {
        try (Engagement open = Engagement.open(file)) {
            return open.snapshot();
        }
    }
}
