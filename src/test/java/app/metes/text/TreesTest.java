package app.metes.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.BadInput;
import app.metes.model.fact.Place;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TreesTest {
    @Test
    void jsonValuesKnowTheirLineAndPointer() {
        List<Node> documents = Trees.json("// note\n[{\"a/b\": {\n\"v\": 1.10,\n},}]\n{\"n\": null}", "f");
        Node version = documents.getFirst().get(0).at("a/b", "v");
        assertThat(version.text()).isEqualTo("1.10");
        assertThat(version.place()).isEqualTo(new Place(3, 3, "/0/a~1b/v"));
        assertThat(documents.getLast().get("n").isNull()).isTrue();
        assertThat(documents.getLast().at("x", "y").isMissing()).isTrue();
    }

    @Test
    void yamlMergesKeepTheLineWrittenAndThePointerUsed() {
        Node root = Trees.yaml("base: &b\n  p: yes\n  v: 1.10\nweb:\n  v: '~'\n  <<: *b\n---\n---\nz: 1", "f")
                .getFirst();
        assertThat(root.at("web", "p").isTrue()).isTrue();
        assertThat(root.at("web", "p").place()).isEqualTo(new Place(2, 2, "/web/p"));
        assertThat(root.at("web", "v").text()).isEqualTo("~");
        assertThat(root.at("base", "v").text()).isEqualTo("1.10");
        assertThat(root.repeatedFields()).isEmpty();
    }

    @Test
    void repeatedFieldsAreNoticedAndTheLaterWins() {
        Node root = Trees.yaml("a: 1\nb: 2\na: 3", "f").getFirst();
        assertThat(root.get("a").integer()).isEqualTo(3);
        assertThat(root.repeatedFields()).extracting(Node::line).containsExactly(3);
    }

    @Test
    void largeObjectsKeepTheirOrderAndNoticeRepeats() {
        String fields =
                IntStream.range(0, 20).mapToObj(n -> "f" + n + ": " + n + "\n").collect(Collectors.joining());
        Node root = Trees.yaml(fields + "f3: again", "f").getFirst();
        assertThat(root.fields().keySet()).hasSize(20).startsWith("f0", "f1").endsWith("f19");
        assertThat(root.repeatedFields()).containsExactly(root.any("F3"));
    }

    @Test
    void tomlKeysHaveLines() {
        Node root = Trees.toml("a = 1\n[t.\"x y\"]\nb = [\n\"c\",\n]\n[[s]]\nn = 1\n[[s]]\nn = 2\n", "f");
        assertThat(root.at("t", "x y", "b").texts()).containsExactly("c");
        assertThat(root.at("t", "x y", "b").line()).isEqualTo(3);
        assertThat(root.get("s").get(1).get("n").line()).isEqualTo(9);
    }

    @Test
    void syntaxErrorsGiveTheLineAndQuoteNoValue() {
        List<Runnable> parses = List.of(
                () -> Trees.json("{\n\"token\": hunter2}", "f"),
                () -> Trees.json("[\n\"hunter2\",", "f"),
                () -> Trees.yaml("a: 1\ntoken: *hunter2", "f"),
                () -> Trees.yaml("a: 1\ntoken: \"hunter2\nb: 2\n", "f"),
                () -> Trees.yaml("a: 1\ntoken: !hunter2!x y", "f"),
                () -> Trees.toml("a = 1\ntoken = hunter2\n", "f"));
        for (Runnable parse : parses) {
            assertThatThrownBy(parse::run)
                    .isInstanceOf(BadInput.class)
                    .hasMessageStartingWith("f, line 2: ")
                    .hasMessageNotContaining("hunter2")
                    .hasNoCause();
        }
    }

    @Test
    void whatAWordProcessorLeftBehindIsNamed() {
        assertThatThrownBy(() -> Trees.yaml("a:\u00a01\nb: 2", "f")).hasMessageContaining("no-break space");
        assertThatThrownBy(() -> Trees.json("{“a”: 1}", "f")).hasMessageContaining("Curly quotes");
    }

    @Test
    void deepNestingIsRefused() {
        String deep = "[".repeat(100_000);
        assertThatThrownBy(() -> Trees.json(deep, "f")).hasMessageContaining("nested");
        assertThatThrownBy(() -> Trees.yaml(deep, "f")).hasMessageContaining("nested");
        assertThatThrownBy(() -> Trees.toml("a = " + deep, "f")).isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> Trees.toml("a" + ".a".repeat(100_000) + " = 1", "f"))
                .isInstanceOf(BadInput.class);
    }

    @Test
    void aliasExpansionIsBounded() {
        var text = new StringBuilder("a0: &a0 [x, x]\n");
        for (int i = 1; i < 40; i++) {
            text.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }
        assertThatThrownBy(() -> Trees.yaml(text.toString(), "f")).hasMessageContaining("aliases expand");
    }

    @Test
    void charactersOutsideTheBasicPlaneSurviveAnyAlignment() {
        for (String pad : List.of("", "x")) {
            String text = pad + "😀".repeat(2000);
            assertThat(Trees.yaml("a: " + text, "f").getFirst().get("a").text()).isEqualTo(text);
        }
    }

    @Test
    void aQuestionMarkIsTextBetweenBrackets() {
        Node root = Trees.yaml("a: {q: Is it so?, url: http://h/?a=1, b: 'why? '}\n? k\n: [?x]", "f")
                .getFirst();
        assertThat(root.get("a").children()).map(Node::text).containsExactly("Is it so?", "http://h/?a=1", "why? ");
        assertThat(root.get("k").texts()).containsExactly("?x");
        assertThat(Trees.yaml("a: \"\\uF8FE?\"", "f").getFirst().get("a").text())
                .isEqualTo("\uF8FE?");
    }
}
