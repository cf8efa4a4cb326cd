package app.metes.report.html;

import app.metes.model.record.Frame;
import app.metes.report.content.Block;
import app.metes.report.content.Content;
import app.metes.report.map.BoundaryMap;
import app.metes.report.map.Figure;
import app.metes.report.map.Ink;
import app.metes.report.pdf.Markup;
import app.metes.report.print.Characters;
import app.metes.text.Shipped;
import gg.jte.output.StringOutput;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The PDF's markup and styles, with what a browser needs in place of what only paper has. Pictures are inside the page. */
public final class WebPage extends Markup {
    private final List<String> about;

    public WebPage(Content content, List<String> about) {
        super(content, Frame.Paper.A4);
        this.about = about;
    }

    public String write() {
        List<Block> summary = content().summaries().getFirst();
        linkTo(content().body());

        StringOutput out = new StringOutput();
        template("reader", Map.of("page", this, "summary", summary, "about", about))
                .writeTo(out);
        return Characters.spelt(out.toString(), _ -> false);
    }

    @Override
    public gg.jte.Content of(Block block) {
        return switch (block) {
            case Block.Diagram(BoundaryMap map) -> template("map", Map.of("page", this, "map", map));
            case Block.NewPage _ -> _ -> {};
            default -> super.of(block);
        };
    }

    @Override
    public String address(Block.Picture picture) {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(picture.png());
    }

    @Override
    public String stylesheet() {
        return super.stylesheet() + ":root { --accent: " + colour(Ink.ACCENT) + "; }\n"
                + Shipped.text(WebPage.class, "reader.css");
    }

    public List<Block.Heading> chapters() {
        return outline(content().body());
    }

    public String colour(@Nullable Ink ink) {
        return ink == null ? "none" : "#%06x".formatted(content().palette().of(ink));
    }

    public String edge(Figure.@Nullable Stroke stroke) {
        return stroke == null
                ? "stroke: none"
                : "stroke: " + colour(stroke.ink()) + "; stroke-width: " + stroke.width() + "; stroke-dasharray: "
                        + stroke.dash();
    }

    public static String points(List<Figure.Point> points) {
        return points.stream().map(point -> point.x() + "," + point.y()).collect(Collectors.joining(" "));
    }
}
