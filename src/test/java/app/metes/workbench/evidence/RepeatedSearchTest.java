package app.metes.workbench.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.record.Edit;
import app.metes.model.record.Revision;
import app.metes.model.record.Source;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.EditRecords;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepeatedSearchTest {
    @Test
    void findsTheSameLinesOnceALargeFileIsIndexed(@TempDir Path folder) {
        String text = IntStream.rangeClosed(1, 200_000)
                .mapToObj(line -> line % 70_000 == 0
                        ? "a \u001b[31mrare\u001b[0m thing, número " + line
                        : "an ordinary line of no interest at all " + line)
                .collect(Collectors.joining("\n"));
        Progress quiet = (_, _) -> {};
        Path file = folder.resolve("large.metes");
        try (Engagement engagement = Engagement.create(file)) {
            new EditRecords(engagement)
                    .run("Set up", List.of(new Edit.Add(Records.blank(Revision.class, Key.of("r1")))));
            new ImportEvidence(engagement)
                    .run(
                            "notes.txt",
                            text.getBytes(UTF_8),
                            ImportEvidence.Request.of(List.of(), Key.of("r1"), Source.HOST),
                            quiet);
        }
        for (int opening = 0; opening < 2; opening++) {
            try (Engagement engagement = Engagement.open(file)) {
                assertThat(new SearchEngagement(engagement)
                                .run("rare thing, número", 10, quiet)
                                .evidence())
                        .extracting(hit -> (long) hit.reference().place().line())
                        .containsExactly(70_000L, 140_000L);
                assertThat(engagement
                                .file()
                                .cache()
                                .get(engagement.snapshot().evidence().getFirst().sha256(), "grams/0"))
                        .isPresent();
            }
        }
    }
}
