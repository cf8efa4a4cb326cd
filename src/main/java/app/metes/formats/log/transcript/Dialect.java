package app.metes.formats.log.transcript;

import app.metes.formats.spi.FormatDescriptor;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * One tool's way of writing a transcript.
 *
 * @param words one of which is in every line that matters, so that the others need no parsing
 * @param fields those of a line that are used; empty for all
 */
record Dialect(
        FormatDescriptor descriptor, BiConsumer<Node, ToolCalls> translate, List<String> words, Set<String> fields) {
    /** For a tool whose every line is parsed whole. */
    Dialect(FormatDescriptor descriptor, BiConsumer<Node, ToolCalls> translate) {
        this(descriptor, translate, List.of("{"), Set.of());
    }
}
