package app.metes.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.cli.MetesCommand;
import app.metes.cli.Run;
import app.metes.workbench.handover.ExportFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class OutputFilesTest {
    @TempDir
    static Path folder;

    private static SignedWorker worker;

    @BeforeAll
    static void issue() throws IOException {
        worker = SignedWorker.in(folder);
        worker.sign(worker.pdf(), "decided.pdf", "--as", "owner").succeeded();
        worker.write("empty.pdf", "");
        worker.write("mine.txt", "My own notes.");
        worker.write("key.pem", "-----BEGIN PRIVATE KEY-----\nfictional\n");
    }

    @ParameterizedTest
    @CsvSource({
        "owner.p12, is a private key",
        "key.pem, is a private key",
        "inspect.json, is evidence",
        "decided.pdf, is a signed PDF",
        "mine.txt, exists already"
    })
    void noCommandReplacesWhatCannotBeMadeAgain(String name, String why) throws IOException {
        Path kept = worker.at(name);
        byte[] before = Files.readAllBytes(kept);
        Path key = worker.at("assessor.p12");
        List<List<Object>> commands = new ArrayList<>(List.of(
                List.of("report"),
                List.of("letter"),
                List.of("request"),
                List.of("export", "--format", "json"),
                List.of("bundle", "--key", key)));
        if (!name.equals("inspect.json")) {
            commands.add(List.of("recover"));
            assertThat(Run.metes("sign", worker.pdf(), "-o", kept, "--key", key, "--as", "reviewer")
                            .refusal())
                    .contains(why, "--force");
        }
        for (List<Object> command : commands) {
            assertThat(Run.metes(Stream.concat(command.stream(), Stream.of(worker.file(), "-o", kept))
                                    .toArray())
                            .refusal())
                    .as("%s", command)
                    .contains(why, "--force");
        }
        assertThat(kept).hasBinaryContent(before);
    }

    @Test
    void forceReplacesAllButTheEngagementAndTheKeyInUse() throws IOException {
        Path key = Files.copy(worker.at("owner.p12"), worker.at("spare.p12"));
        assertThat(Run.metes("report", worker.file(), "-o", key, "--key", key, "--force")
                        .refusal())
                .contains("the signing key");
        assertThat(Run.metes(
                                "report",
                                worker.file(),
                                "-o",
                                Files.copy(worker.file(), worker.at("renamed.db")),
                                "--force")
                        .refusal())
                .contains("is an engagement");

        Run.metes("export", worker.file(), "--format", "json", "-o", key, "--force")
                .succeeded();
        assertThat(key).content().contains("format-version");
        Run.metes("recover", worker.file(), "-o", key, "--force").succeeded();
        assertThat(FileKind.of(key)).isEqualTo(FileKind.ENGAGEMENT);
    }

    @Slow
    @Test
    void ownOutputIsWrittenAgainUnderAnyName() throws IOException {
        for (ExportFormat format : ExportFormat.values()) {
            Path out = worker.at(format.id() + ".out");
            Run.metes("export", worker.file(), "--format", format.id(), "-o", out)
                    .succeeded();
            assertThat(Stream.of(OutputFiles.Type.values())
                            .filter(type ->
                                    OutputFiles.objection(out, type, null).isEmpty()))
                    .containsExactly(format.type());
        }
        Run.metes("request", worker.file(), "-o", worker.at("request.out")).succeeded();
        worker.bundle().succeeded();
        try (Engagement engagement = Engagement.open(worker.file())) {
            assertThat(OutputFiles.objection(worker.at("request.out"), OutputFiles.Type.MARKDOWN, engagement))
                    .isEmpty();
            assertThat(OutputFiles.objection(worker.at("worker.zip"), OutputFiles.Type.BUNDLE, engagement))
                    .isEmpty();
            assertThat(OutputFiles.objection(worker.pdf(), OutputFiles.Type.PDF, engagement))
                    .isEmpty();
            assertThat(OutputFiles.objection(worker.at("empty.pdf"), OutputFiles.Type.CSV, engagement))
                    .isEmpty();
        }
        worker.sign(Files.copy(worker.pdf(), worker.at("in-place.pdf")), "in-place.pdf", "--as", "owner")
                .succeeded();
    }

    @Test
    void everyCommandWithAnOutputTakesForceAndEveryKeyATokenToo() {
        assertThat(MetesCommand.commandLine().getSubcommands().values())
                .map(CommandLine::getCommandSpec)
                .isNotEmpty()
                .allSatisfy(command -> {
                    Set<String> options = command.optionsMap().keySet();
                    assertThat(!options.contains("-o") || options.contains("--force"))
                            .as(command.name())
                            .isTrue();
                    assertThat(options.contains("--key")).as(command.name()).isEqualTo(options.contains("--pkcs11"));
                });
    }
}
