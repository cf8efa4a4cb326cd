package app.metes.formats.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.formats.Formats;
import java.util.List;
import org.junit.jupiter.api.Test;

class DocumentTest {
    @Test
    void promptsAreBlankedAndLinesKeepTheirNumbers() {
        for (String prompt : List.of(
                "$ ", "ops@node-1:~/work$ ", "[root@node ~]# ", "PS C:\\Users\\ops> ", "bash-5.1# ", "/ # ", "❯ ")) {
            Document document = Document.of("a.txt", prompt + "cat x \\\n  y\n{\"a\": 1}\n" + prompt + "\n");
            assertThat(document.lines()).as(prompt).containsExactly("", "", "{\"a\": 1}", "");
            assertThat(document.json().getFirst().get("a").place().line()).isEqualTo(3);
            assertThat(document.sample().commands()).containsExactly("cat x \\");
        }
    }

    @Test
    void aTitleAboveAndWordsBelowAreNoPartOfTheTree() {
        Document json = Document.of("a", "Inspect output, staging\n\n[{\"Id\": \"x\"}]\nEnd of output\n");
        assertThat(json.sample().has("Id")).isTrue();
        assertThat(json.tree()).hasSize(1);
        Document yaml = Document.of("a", "Pod from staging\nkind: Pod\n");
        assertThat(yaml.tree().getFirst().get("kind").place().line()).isEqualTo(2);
        Document xml = Document.of("a", "Scan\n<?xml version=\"1.0\"?>\n<!-- <no> -->\n<nmaprun/>\n");
        assertThat(xml.sample().xmlRoot()).isEqualTo("nmaprun");
        assertThat(xml.xml()).startsWith("\n\n<!--");
    }

    @Test
    void theSampleFindsAKeyAtTheEndOfALongFile() {
        Sample yaml = Document.of("a", "items:\n" + "- kind: Pod\n  spec:\n    a: 1\n".repeat(20_000) + "kind: List\n")
                .sample();
        assertThat(yaml.values("kind")).containsExactly("List");
        assertThat(yaml.values("items", "kind")).containsExactly("Pod");
        assertThat(yaml.has("*", "spec", "a")).isTrue();
        assertThat(yaml.has("spec")).isFalse();
    }

    @Test
    void theSampleSeesTheKeysOfTruncatedJsonAndOfToml() {
        Sample json = Document.of("a", "// note\n[{\"State\": {\"Pid\": 1} \"Mounts\": [{\"Type\": \"bi")
                .sample();
        assertThat(json.has("State", "Pid") && json.has("Mounts", "Type")).isTrue();
        Sample toml =
                Document.of("a", "model = \"m\"\n[profiles.ci]\nmode = \"x\"\n").sample();
        assertThat(toml.values("profiles", "*", "mode")).containsExactly("x");
    }

    @Test
    void foreignFilesAreAttachmentsButBrokenOnesAreRefused() {
        assertThat(Formats.read(Document.of("notes.txt", "Met the owner.\n"), null)
                        .format())
                .isEqualTo("attachment");
        assertThat(Formats.read(Document.of("a.json", "{\"colour\": 1}"), null).format())
                .isEqualTo("attachment");
        assertThatThrownBy(() -> Formats.read(Document.of("a.json", "[\n {\n  \"colour\": \"re"), null))
                .hasMessageContaining("a.json, line 3")
                .hasMessageContaining("cut off");
        assertThatThrownBy(() -> Formats.read(Document.of("a.json", " \n"), null))
                .hasMessageContaining("is empty");
        assertThatThrownBy(() -> Formats.read(Document.of("a.json", "[]\n"), null))
                .hasMessageContaining("is empty");
        assertThatThrownBy(() -> Formats.read(Document.of("a", "x"), "nope")).hasMessageContaining("no format called");
    }
}
