package app.metes.workbench.spelling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpellingTest {
    @TempDir
    Path home;

    @Test
    void onlyProseIsChecked() throws IOException {
        String text =
                "The **wroker** mounts `/srv/cahce` and /srv/cahce (see exmaple.test, EACCES, hostPath, C12, --pirvileged).\n```\nnot wrods\n```\nThe seccomp worker-muont.";

        assertThat(spelling().check(text))
                .containsExactly(new Spelling.Slip(6, "wroker"), new Spelling.Slip(text.indexOf("muont"), "muont"));
    }

    @Test
    void aCorrectionIsSuggestedAndALearntWordIsKept() throws IOException {
        assertThat(spelling().suggest("wroker")).contains("worker");

        spelling().learn("wroker");

        assertThat(spelling().check("The Wroker's mounts")).isEmpty();
    }

    @Test
    void aDamagedDictionaryIsNamedAndAMissingOneChecksNothing() throws IOException {
        spelling();
        Dictionaries dictionaries = new Dictionaries(home);
        Files.writeString(dictionaries.folder().resolve("tiny.aff"), "SFX S Y many\n");

        assertThatThrownBy(() -> dictionaries.open("tiny"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("tiny.aff");
        assertThat(dictionaries.open("absent")).isEmpty();
    }

    private Spelling spelling() throws IOException {
        Dictionaries dictionaries = new Dictionaries(home);
        Files.createDirectories(dictionaries.folder());
        Files.writeString(dictionaries.folder().resolve("tiny.aff"), "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n");
        Files.writeString(dictionaries.folder().resolve("tiny.dic"), "5\nthe\nand\nsee\nworker\nmount/S\n");
        return dictionaries.open("tiny").orElseThrow();
    }
}
