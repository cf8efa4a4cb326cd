package app.metes.workbench.edit;

import app.metes.model.Records;
import app.metes.model.record.Frame;
import app.metes.model.record.Frame.Chapter;
import app.metes.model.record.Frame.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Changes to the order and the choice of a report's chapters. */
public final class Outlines {
    private Outlines() {}

    public static Outline of(Frame frame) {
        return frame.outlineOrUsual();
    }

    /** The same outline where the chapter would leave the sections or the appendices. */
    public static Outline moved(Outline outline, Chapter chapter, int places) {
        List<Chapter> order = new ArrayList<>(outline.inOrder());
        int from = order.indexOf(chapter);
        int to = Math.clamp((long) from + places, 0, order.size() - 1);
        if (to == from || order.get(to).isAppendix() != chapter.isAppendix()) {
            return outline;
        }
        order.add(to, order.remove(from));
        return Records.with(outline, Outline::order, order.equals(List.of(Chapter.values())) ? List.of() : order);
    }

    public static Outline printing(Outline outline, Chapter chapter, boolean printed) {
        Predicate<Chapter> wanted = each -> !each.optional() || (each == chapter ? printed : outline.prints(each));
        return new Outline(
                outline.order(),
                Stream.of(Chapter.values())
                        .filter(Chapter::usual)
                        .filter(wanted.negate())
                        .toList(),
                Stream.of(Chapter.values())
                        // A usual chapter that is asked for by name is printed even where the report would spare it.
                        .filter(each -> !each.usual() || outline.included().contains(each))
                        .filter(wanted)
                        .toList(),
                outline.added());
    }
}
