package app.metes.formats;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.model.BadInput;
import app.metes.workbench.evidence.InspectFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CorpusTest {
    /** A corpus folder whose name is not that of its files' format. */
    private static final Map<String, String> FORMAT_OF_FOLDER = Map.of("pod-security", "kubernetes", "mcp", "mcp-log");

    @Test
    void everyFileIsDetectedAsItsFolderSaysAndRead() throws IOException {
        List<String> faults = new ArrayList<>();
        for (String part : List.of("config", "output", "probe")) {
            Path root = Shared.corpus(part);
            try (Stream<Path> files = Files.walk(root)) {
                files.filter(Files::isRegularFile).sorted().forEach(file -> {
                    String folder = root.relativize(file).getName(0).toString();
                    String format = formatOf(file);
                    if (!format.equals(FORMAT_OF_FOLDER.getOrDefault(folder, folder))) {
                        faults.add(root.relativize(file) + ": " + format);
                    }
                });
            }
        }
        assertThat(faults).isEmpty();
    }

    private static String formatOf(Path file) {
        try {
            return new InspectFile().run(file, null, null, null).reading().format();
        } catch (BadInput e) {
            return e.getMessage();
        }
    }
}
