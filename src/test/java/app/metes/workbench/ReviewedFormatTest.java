package app.metes.workbench;

import static app.metes.cli.Run.metes;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What a review leaves behind in format 3: a decision sheet, a reply, a dissent, a second issue and its brief. Every later release must
 * find them intact. {@code -Dmetes.write-format=true} writes them, and replaces no file.
 */
class ReviewedFormatTest {
    private static final Path FIXTURES = Path.of("src/test/resources/app/metes/seal/format-3/reviewed");
    private static final List<String> SIGNED =
            List.of("reply.zip", "dissent.pdf", "second.pdf", "second.zip", "brief.pdf");

    @BeforeAll
    static void writeOnRequest(@TempDir Path folder) throws IOException {
        if (!Boolean.getBoolean("metes.write-format")) {
            return;
        }
        String user = System.setProperty("user.name", "Assessor");
        try {
            SignedWorker worker = SignedWorker.builtIn(folder);
            review(worker);
            Files.createDirectories(FIXTURES);
            for (String name : Stream.concat(SIGNED.stream(), Stream.of("worker.metes", "trusted.pem"))
                    .toList()) {
                Files.copy(worker.at(name), FIXTURES.resolve(name));
            }
        } finally {
            System.setProperty("user.name", user);
        }
    }

    @Test
    void eachIsIntactAndStillSaysWhoDecidedWhat(@TempDir Path folder) throws IOException {
        Path trusted = FIXTURES.resolve("trusted.pem");
        SIGNED.forEach(name ->
                metes("verify", FIXTURES.resolve(name), "--trust", trusted).succeeded());
        metes("verify", FIXTURES.resolve("brief.pdf"), "--report", FIXTURES.resolve("second.pdf"), "--trust", trusted)
                .succeeded();
        assertThat(metes("compare", FIXTURES.resolve("dissent.pdf"), FIXTURES.resolve("second.pdf"))
                        .succeeded()
                        .out())
                .contains("D1");

        Path file = Files.copy(FIXTURES.resolve("worker.metes"), folder.resolve("worker.metes"));
        metes("verify", file).succeeded();
        JsonNode status = metes("status", file, "--json").succeeded().json();
        assertThat(status.at("/decisions/0/standing").asText()).isEqualTo("signed");
        assertThat(status.at("/reviews/0/decision").asText()).isEqualTo("dissent");
        assertThat(status.at("/disagreements/0/open").asBoolean()).isTrue();
    }

    private static void review(SignedWorker worker) throws IOException {
        Path assessor = worker.at("assessor.p12");
        Path reviewer = worker.at("reviewer.p12");
        metes("keygen", reviewer, "--name", "Fictional reviewer").succeeded();
        worker.write(
                "trusted.pem",
                Files.readString(worker.at("trusted.pem")) + Files.readString(worker.at("reviewer.pem")));
        worker.bundle().succeeded();
        Path copy = worker.at("review.metes");
        metes("review", worker.at("worker.zip"), "-o", copy).succeeded();
        metes("comment", copy, "host", "--agree").succeeded();
        metes("comment", copy, "conclusion", "Two tests are too few.", "--object", "coverage")
                .succeeded();
        metes("reply", copy, "-o", worker.at("reply.zip"), "--key", reviewer).succeeded();
        metes(
                        "sign",
                        worker.at("worker.zip"),
                        "-o",
                        worker.at("dissent.pdf"),
                        "--key",
                        reviewer,
                        "--decision",
                        "dissent",
                        "--reason",
                        "Test more.")
                .succeeded();
        metes("merge", worker.file(), worker.at("reply.zip")).succeeded();
        metes("file", worker.file(), worker.at("dissent.pdf")).succeeded();

        worker.apply("interfaces: [{key: 'secret-env:DB_PASSWORD', permitted: Its own., permitted-by: Owner}]");
        metes("letter", worker.file(), "-o", worker.at("sheet.pdf"), "--decisions")
                .succeeded();
        worker.sign(worker.at("sheet.pdf"), "decisions.pdf", "--as", "owner").succeeded();
        metes("file", worker.file(), worker.at("decisions.pdf")).succeeded();
        metes("report", worker.file(), "-o", worker.at("second.pdf"), "--key", assessor)
                .succeeded();
        metes("report", worker.file(), "-o", worker.at("brief.pdf"), "--key", assessor, "--brief")
                .succeeded();
        metes("bundle", worker.file(), "-o", worker.at("second.zip"), "--key", assessor)
                .succeeded();
    }
}
