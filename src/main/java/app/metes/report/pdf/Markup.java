package app.metes.report.pdf;

import app.metes.model.Term;
import app.metes.model.record.Frame;
import app.metes.report.content.Block;
import app.metes.report.content.Content;
import app.metes.report.content.Text;
import app.metes.report.map.BoundaryMap;
import app.metes.report.print.Characters;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The content as XHTML, through escaping templates. It remembers the pictures, map and fields that it has set. */
public class Markup {
    static final float MEASURE = 482;
    static final float TALLEST_MAP = 560;

    private static final String PICTURE_SCHEME = "picture";
    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);

    private final Content content;
    private final Frame.Paper paper;
    private final Map<String, byte[]> pictures = new HashMap<>();
    private final Map<String, Block.SignatureField> signatureFields = new LinkedHashMap<>();
    private final Map<Block.Heading, List<Block.Heading>> outline = new HashMap<>();
    private final Map<Block.Heading, Integer> depths = new HashMap<>();
    private @Nullable BoundaryMap map;
    private Map<Block, Integer> spaces = Map.of();
    private Set<String> anchors = Set.of();
    private boolean close;

    protected Markup(Content content, Frame.Paper paper) {
        this.content = content;
        this.paper = paper;
    }

    /** @param close whether page one is set smaller and tighter */
    String document(List<Block> summary, boolean close, List<Block> body) {
        this.close = close;
        spaces = Heights.spaceToStart(body, MEASURE);
        linkTo(body);
        StringOutput out = new StringOutput();
        TEMPLATES.render(
                "document.jte", Map.of("markup", this, "content", content, "summary", summary, "body", body), out);
        return out.toString();
    }

    /** Only a link to one of these blocks will be set as a link. */
    protected final void linkTo(List<Block> body) {
        anchors = Block.anchorsIn(body);
    }

    public gg.jte.Content of(Block block) {
        return switch (block) {
            case Block.Heading heading ->
                template(
                        "heading",
                        Map.of(
                                "heading",
                                heading,
                                "space",
                                spaceFor(heading),
                                "depth",
                                depths.getOrDefault(heading, 1)));
            case Block.Paragraph paragraph -> template("paragraph", Map.of("markup", this, "paragraph", paragraph));
            case Block.Items list -> template("items", Map.of("markup", this, "list", list));
            case Block.Fields fields -> template("fields", Map.of("markup", this, "fields", fields));
            case Block.Table table -> template("table", Map.of("markup", this, "table", table));
            case Block.Code code -> template("code", Map.of("text", code.text()));
            case Block.Callout callout -> group("callout edge-" + callout.ink().id(), callout.blocks());
            case Block.Together together -> group("together", together.blocks());
            case Block.NewPage _ -> group("new-page", List.of());
            case Block.Contents contents -> template("contents", Map.of("contents", contents));
            case Block.Picture picture -> template("picture", Map.of("address", address(picture), "picture", picture));
            case Block.Cards cards -> template("cards", Map.of("markup", this, "cards", cards));
            case Block.Masthead masthead -> template("masthead", Map.of("markup", this, "masthead", masthead));
            case Block.Diagram(BoundaryMap drawn) -> {
                map = drawn;
                double scale = Math.min(MEASURE / drawn.width(), TALLEST_MAP / drawn.height());
                yield template(
                        "diagram",
                        Map.of(
                                "description",
                                drawn.description(),
                                "width",
                                (float) (drawn.width() * scale),
                                "height",
                                (float) (drawn.height() * scale)));
            }
            case Block.SignatureField field -> {
                signatureFields.put("signature_" + field.name(), field);
                yield template("signature", Map.of("field", field));
            }
        };
    }

    public String stylesheet() {
        return Stylesheet.of(paper, content.palette());
    }

    public Content content() {
        return content;
    }

    public String address(Block.Picture picture) {
        String address = PICTURE_SCHEME + ":/" + picture.name() + ".png";
        pictures.put(address, picture.png());
        return address;
    }

    public boolean links(Text.Run run) {
        return run.anchor() != null && anchors.contains(run.anchor());
    }

    public static @Nullable String direction(String text) {
        return Characters.startsOnTheRight(text) ? "rtl" : null;
    }

    public String density() {
        return close ? "close" : "open";
    }

    /** The chapters, for bookmarks. Those beneath each are then given by {@link #under}. */
    public List<Block.Heading> outline(List<Block> body) {
        outline.clear();
        List<Block.Heading> chapters = new ArrayList<>();
        Deque<Block.Heading> open = new ArrayDeque<>();
        for (Block.Heading heading : Block.headingsIn(body)) {
            open.removeIf(earlier -> earlier.level() >= heading.level());
            (open.isEmpty() ? chapters : under(open.getLast())).add(heading);
            open.addLast(heading);
            depths.put(heading, open.size());
        }
        return chapters;
    }

    public List<Block.Heading> under(Block.Heading heading) {
        return outline.computeIfAbsent(heading, _ -> new ArrayList<>());
    }

    public static @Nullable String classes(Text.Run run) {
        String classes = Stream.<Term>concat(run.styles().stream().sorted(), Stream.ofNullable(run.ink()))
                .map(Term::id)
                .collect(Collectors.joining(" "));
        return classes.isEmpty() ? null : classes;
    }

    /** A short row is kept on one page. A long one may break, or it would leave most of a page empty. */
    public static String keeping(Block.Labelled row) {
        return Heights.of(row, MEASURE) <= Heights.KEPT_WHOLE ? "whole" : "long";
    }

    /** The first row may always break, so that a table's head is never left behind alone. */
    public static String keeping(Block.Table table, Block.Row row) {
        return row != table.rows().getFirst() && Heights.of(table, row, MEASURE) <= Heights.KEPT_WHOLE
                ? "whole"
                : "long";
    }

    /** The points that must be left on the page for this heading or table to start there. */
    public int spaceFor(Block block) {
        return spaces.getOrDefault(block, 0);
    }

    Map<String, byte[]> pictures() {
        return pictures;
    }

    /** By the id of the element that holds each one's place. */
    Map<String, Block.SignatureField> signatureFields() {
        return signatureFields;
    }

    BoundaryMap map() {
        return Objects.requireNonNull(map);
    }

    private gg.jte.Content group(String classes, List<Block> blocks) {
        return template("group", Map.of("markup", this, "classes", classes, "blocks", blocks));
    }

    protected static gg.jte.Content template(String name, Map<String, Object> parameters) {
        return out -> TEMPLATES.render(name + ".jte", parameters, out);
    }
}
