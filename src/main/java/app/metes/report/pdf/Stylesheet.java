package app.metes.report.pdf;

import app.metes.model.record.Frame;
import app.metes.report.map.Ink;
import app.metes.report.map.PrintColours;
import app.metes.text.Shipped;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The style sheet, with what depends on the paper and the palette. */
final class Stylesheet {
    /** Families for installed fonts; a name that no font is given under is passed over. */
    private static final String INSTALLED = IntStream.range(0, Typefaces.MOST_INSTALLED)
            .mapToObj(i -> ", " + Typefaces.installedFamily(i))
            .collect(Collectors.joining());

    private Stylesheet() {}

    static String of(Frame.Paper paper, PrintColours palette) {
        float width = paper == Frame.Paper.LETTER ? 612 : 595.28f;
        float side = (width - Markup.MEASURE) / 2;
        StringBuilder css = new StringBuilder(Shipped.text(Stylesheet.class, "report.css")
                        .replace("ACCENT", "#%06x".formatted(palette.accent()))
                        .replace("SIDE", side + "pt"))
                .append("@page { size: %s; } img.cover { width: %spt; }\n".formatted(paper.id(), width))
                .append("html { font-family: Sans, Mono%s; }\n".formatted(INSTALLED))
                .append(".code, .mark, pre, p.digest { font-family: Mono, Sans%s; }\n".formatted(INSTALLED));
        for (Ink ink : Ink.values()) {
            css.append(
                    "span.%1$s, a.%1$s { color: #%2$06x; } .edge-%1$s, .badge.%1$s { border-color: #%2$06x; background: #%3$06x; } .badge.bold.%1$s { background: #%2$06x; color: #fff; }\n"
                            .formatted(ink.id(), palette.of(ink), palette.wash(ink)));
        }
        return css.toString();
    }
}
