package app.metes.report.content;

import app.metes.model.Term;
import app.metes.report.map.Ink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A line of text with its emphasis and links. It holds no markup, so whatever a user typed stays text. */
public record Text(List<Run> runs) {
    static final Text EMPTY = new Text(List.of());
    static final Text BREAK = new Text(List.of(new Run("", Set.of(Style.BREAK), null, null)));

    public enum Style implements Term {
        BOLD,
        ITALIC,
        CODE,
        /** A shape that tells a status without colour. */
        MARK,
        /** A word in a small frame, such as a severity. */
        BADGE,
        BREAK
    }

    /** @param anchor the place in this document to which it links */
    public record Run(
            String text,
            Set<Style> styles,
            @Nullable Ink ink,
            @Nullable String anchor) {
        private boolean goesOnIn(Run next) {
            return !styles.contains(Style.BREAK) && equals(new Run(text, next.styles, next.ink, next.anchor));
        }
    }

    static Text of(Object text) {
        return text instanceof Text already
                ? already
                : new Text(List.of(new Run(text.toString(), Set.of(), null, null)));
    }

    /** The parts in a row, each a text or anything that prints; nulls are left out. */
    static Text all(@Nullable Object... parts) {
        return join("", Arrays.asList(parts));
    }

    static Text join(Object separator, List<? extends @Nullable Object> parts) {
        List<Run> runs = new ArrayList<>();
        for (Object part : parts) {
            if (part != null && !of(part).isEmpty()) {
                runs.addAll(runs.isEmpty() || of(separator).isEmpty() ? List.of() : of(separator).runs);
                runs.addAll(of(part).runs);
            }
        }
        return new Text(List.copyOf(runs));
    }

    /** The first few of these, and a count of the rest. */
    static <T> Text some(String separator, List<T> all, int most, Function<T, Object> name) {
        Text first = join(separator, all.stream().limit(most).map(name).toList());
        return all.size() <= most
                ? first
                : all(first, separator + "and " + String.format(Locale.UK, "%,d", all.size() - most) + " more");
    }

    static Text lines(@Nullable Object... lines) {
        return join(BREAK, Arrays.asList(lines));
    }

    static Text bold(Object text) {
        return of(text).styled(Style.BOLD);
    }

    static Text code(Object text) {
        return of(text).styled(Style.CODE);
    }

    static Text muted(Object text) {
        return of(text).in(Ink.MUTED);
    }

    Text styled(Style style) {
        return each(run -> {
            Set<Style> styles = EnumSet.of(style);
            styles.addAll(run.styles);
            return new Run(run.text, styles, run.ink, run.anchor);
        });
    }

    Text in(Ink ink) {
        return each(run -> new Run(run.text, run.styles, ink, run.anchor));
    }

    Text linkedTo(String anchor) {
        return each(run -> new Run(run.text, run.styles, run.ink, anchor));
    }

    /** One run in brackets after a space. The brackets join the run, or a line could break just inside them. */
    Text bracketed() {
        return all(" ", each(run -> new Run("(" + run.text + ")", run.styles, run.ink, run.anchor)));
    }

    /** With each stop moved to the end of the run before it, since a line may break between any two runs. */
    Text withStopsAttached() {
        List<Run> attached = new ArrayList<>();
        for (Run run : runs) {
            boolean stop = !run.text.isEmpty()
                    && ";,.".indexOf(run.text.charAt(0)) >= 0
                    && run.styles.isEmpty()
                    && (run.text.length() == 1 || run.text.charAt(1) == ' ');
            if (stop
                    && !attached.isEmpty()
                    && Collections.disjoint(attached.getLast().styles, Set.of(Style.BREAK, Style.CODE))) {
                Run before = attached.removeLast();
                attached.add(new Run(before.text + run.text.charAt(0), before.styles, before.ink, before.anchor));
                attached.add(new Run(run.text.substring(1), run.styles, run.ink, run.anchor));
            } else {
                attached.add(run);
            }
        }
        return new Text(List.copyOf(attached));
    }

    /** With neighbours that look alike made one run, since a line may break between any two. */
    Text merged() {
        List<Run> merged = new ArrayList<>();
        for (int first = 0, next = 1; first < runs.size(); next++) {
            Run look = runs.get(first);
            if (next == runs.size() || !look.goesOnIn(runs.get(next))) {
                merged.add(new Run(
                        runs.subList(first, next).stream().map(Run::text).collect(Collectors.joining()),
                        look.styles,
                        look.ink,
                        look.anchor));
                first = next;
            }
        }
        return new Text(List.copyOf(merged));
    }

    boolean isEmpty() {
        return runs.stream().allMatch(run -> run.text.isEmpty() && !run.styles.contains(Style.BREAK));
    }

    public String plain() {
        return runs.stream()
                .map(run -> run.styles.contains(Style.BREAK) ? " " : run.text)
                .collect(Collectors.joining());
    }

    private Text each(UnaryOperator<Run> change) {
        return new Text(runs.stream().map(change).toList());
    }
}
