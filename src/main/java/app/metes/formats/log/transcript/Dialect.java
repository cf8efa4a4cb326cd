package app.metes.formats.log.transcript;

import app.metes.formats.spi.Sample;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * One tool's way of writing a transcript.
 *
 * @param mark what only this tool's files have
 * @param words one of which is in every line that matters, so that the others need no parsing
 * @param fields those of a line that are used; empty for all
 */
record Dialect(
        String name,
        String title,
        Predicate<Sample> mark,
        BiConsumer<Node, ToolCalls> translate,
        List<String> words,
        Set<String> fields) {
    /** For a tool whose every line is parsed whole. */
    Dialect(String name, String title, Predicate<Sample> mark, BiConsumer<Node, ToolCalls> translate) {
        this(name, title, mark, translate, List.of("{"), Set.of());
    }
}
