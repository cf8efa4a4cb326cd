package app.metes.formats.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.fact.TextHit;
import app.metes.text.TextEncoding;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LooseSearchTest {
    private static final List<String> GAPS = List.of(" ", "\t", "\n", "\\n", "\\r", " ".repeat(9), "\n".repeat(30));
    private static final List<String> LETTERS =
            List.of("a", "Z", "A", "n", "r", "N", "@", "[", "`", "\\", "é", "!", "7");
    private static final TextEncoding ENCODING = new TextEncoding(UTF_8, '\n', false);

    private final Random random = new Random(1);

    @Test
    void foldsAsTheDefinitionSays() {
        for (int round = 0; round < 5000; round++) {
            String text = noise(random.nextInt(40));
            byte[] bytes = text.getBytes(UTF_8);
            assertThat(new String(LooseText.folded(bytes, 0, bytes.length), UTF_8))
                    .isEqualTo(folded(text));
        }
    }

    @Test
    void findsATextExactlyWhereFoldingEverythingWould() {
        int found = 0;
        for (int round = 0; round < 5000; round++) {
            List<String> pieces = random.ints(1 + random.nextInt(30), 0, LETTERS.size())
                    .mapToObj(LETTERS::get)
                    .toList();
            String sought = String.join("", pieces);
            String planted = pieces.stream()
                    .skip(random.nextInt(3) / 2)
                    .map(piece -> random.nextInt(6) == 0 ? piece + pick(GAPS) : piece)
                    .collect(Collectors.joining());
            String text = noise(random.nextInt(30)) + planted + noise(random.nextInt(12));
            List<String> texts = List.of(sought, "another-text-that-is-never-there");
            boolean there = !folded(sought).isEmpty() && folded(text).contains(folded(sought));
            int cut = text.indexOf('\n', random.nextInt(text.length() + 1)) + 1;
            assertThat(search(texts, text).isEmpty())
                    .as("%s in %s", sought, text)
                    .isEqualTo(!there);
            assertThat(search(texts, text.substring(0, cut), text.substring(cut))
                            .isEmpty())
                    .as("%s in %s, cut at %d", sought, text, cut)
                    .isEqualTo(!there);
            found += there ? 1 : 0;
        }
        assertThat(found).isBetween(2000, 4500);
    }

    @Test
    void givesTheLineOnWhichATextStarts() {
        assertThat(search(List.of("MK-41f6b8a3d2c7"), "one\n" + " ".repeat(400_000) + "\nx\\nmk-41F6\\nb8a3\n d2c7\n"))
                .containsExactly(new TextHit("MK-41f6b8a3d2c7", 3));
    }

    private static List<TextHit> search(List<String> texts, String... slices) {
        LooseSearch search = new LooseSearch(texts, List.of());
        for (String slice : slices) {
            search.add(search.look(new Slice(0, 0, 1, 1, slice.getBytes(UTF_8), ENCODING)));
        }
        return search.hits();
    }

    private static String folded(String text) {
        return Pattern.compile("[A-Z]")
                .matcher(text.replaceAll("\\\\[nr]|[\\x00- ]", ""))
                .replaceAll(letter -> Character.toString(letter.group().charAt(0) + 'a' - 'A'));
    }

    private String noise(int pieces) {
        return random.ints(pieces, 0, 4)
                .mapToObj(kind -> pick(kind == 0 ? GAPS : LETTERS))
                .collect(Collectors.joining());
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
