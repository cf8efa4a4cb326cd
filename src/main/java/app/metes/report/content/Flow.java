package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Term;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Keyed;
import app.metes.report.content.Block.Tone;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers blocks in reading order. Anything empty is left out. */
final class Flow {
    private final List<Block> blocks = new ArrayList<>();

    /** A value as blocks: blocks stay as they are, null is nothing, and anything else is one paragraph. */
    static List<Block> of(@Nullable Object value) {
        return switch (value) {
            case null -> List.of();
            case Block block -> List.of(block);
            case Flow flow -> flow.blocks();
            case List<?> parts ->
                parts.stream().flatMap(part -> of(part).stream()).toList();
            case FieldList form -> form.rows().isEmpty() ? List.of() : List.of(new Block.Fields(form.rows()));
            case Grid grid -> grid.blocks();
            case Term term -> of(term.title());
            default ->
                Text.of(value).plain().isBlank() ? List.of() : List.of(new Block.Paragraph(Tone.BODY, Text.of(value)));
        };
    }

    List<Block> blocks() {
        return List.copyOf(blocks);
    }

    Flow add(@Nullable Object value) {
        blocks.addAll(of(value));
        return this;
    }

    Flow add(Tone tone, Object text) {
        return Text.of(text).isEmpty() ? this : add(new Block.Paragraph(tone, Text.of(text)));
    }

    Flow lead(Object text) {
        return add(Tone.LEAD, text);
    }

    Flow note(Object text) {
        return add(Tone.NOTE, text);
    }

    /** Says where to find what is not printed, if anything is not. */
    Flow rest(long number, String noun) {
        return number <= 0
                ? this
                : note("Not printed here: " + English.count(number, noun) + ". The " + HandOver.FILE_NAME
                        + " attached to the report's PDF has them all.");
    }

    Flow section(String title) {
        return add(new Block.Heading(2, "", title, Links.section(title)));
    }

    /** Left out, with its title, where it would be empty. */
    Flow section(String title, @Nullable Object content) {
        return section(title, "", content);
    }

    Flow section(String title, Object lead, @Nullable Object content) {
        List<Block> inside = of(content);
        return inside.isEmpty() ? this : section(title).lead(lead).add(inside);
    }

    /** A small heading that stays out of the bookmarks, and is left out where nothing follows it. */
    Flow captioned(String title, @Nullable Object content) {
        List<Block> inside = of(content);
        return inside.isEmpty() ? this : add(Tone.CAPTION, title).add(inside);
    }

    Flow entry(Keyed entry, @Nullable String title) {
        return add(new Block.Heading(3, entry.label(), English.or(title, "Untitled"), Links.anchor(Subject.of(entry))));
    }

    Flow bullets(List<?> items) {
        return items.isEmpty()
                ? this
                : add(new Block.Items(null, items.stream().map(Flow::of).toList()));
    }
}
