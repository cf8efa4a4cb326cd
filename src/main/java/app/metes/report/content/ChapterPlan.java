package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.record.Frame;
import app.metes.model.record.Frame.Chapter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the chapters, the engagement's own sections and the firm's standard texts in order, and numbers them. */
final class ChapterPlan {
    private final List<Part> parts = new ArrayList<>();
    private int sections;
    private int appendices;

    /**
     * @param chapter null for a passage that somebody wrote
     * @param text that passage, in Markdown
     */
    record Part(
            Block.Heading heading,
            @Nullable Chapter chapter,
            @Nullable String text) {}

    private ChapterPlan() {}

    static List<Part> of(Frame frame, Edition edition, Stationery stationery, Predicate<Chapter> hasContent) {
        Frame.Outline outline = frame.outlineOrUsual();
        outline.leftOut().stream()
                .filter(chapter -> !chapter.optional())
                .forEach(chapter ->
                        stationery.warn("“" + chapter.title() + "” cannot be left out of a report, so it is printed."));
        List<Chapter> order = outline.inOrder();
        Chapter lastSection =
                order.stream().filter(chapter -> !chapter.isAppendix()).toList().getLast();
        List<Frame.Passage> passages = Stream.concat(outline.added().stream(), stationery.standardTexts().stream())
                .filter(passage -> English.filled(passage.text()))
                .toList();
        ChapterPlan plan = new ChapterPlan();
        for (Chapter chapter : order) {
            if ((outline.prints(chapter) || (edition == Edition.READER && chapter.isRegister()))
                    && hasContent.test(chapter)) {
                plan.parts.add(new Part(plan.heading(chapter, chapter.title()), chapter, null));
            }
            passages.stream()
                    .filter(passage -> Objects.requireNonNullElse(passage.after(), lastSection) == chapter)
                    .forEach(passage -> plan.parts.add(new Part(
                            plan.heading(chapter, English.or(passage.title(), "Note")), null, passage.text())));
        }
        return List.copyOf(plan.parts);
    }

    private Block.Heading heading(Chapter beside, String title) {
        String label = beside.isAppendix() ? letters(appendices++) : String.valueOf(++sections);
        return new Block.Heading(1, label, title, "chapter_" + label);
    }

    private static String letters(int index) {
        return (index < 26 ? "" : letters(index / 26 - 1)) + (char) ('A' + index % 26);
    }
}
