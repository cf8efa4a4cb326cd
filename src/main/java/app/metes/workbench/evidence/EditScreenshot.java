package app.metes.workbench.evidence;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.report.print.Images;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.CiteEvidence;
import app.metes.workbench.edit.EditRecords;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Stores a cropped, boxed or blacked-out copy of a picture as evidence of its own, and cites it in the original's place. */
public record EditScreenshot(Engagement engagement) {
    private static final double MOST_PIXELS = 9e6;
    private static final int BOX_COLOUR = 0xd1242f;
    private static final int LARGEST = 64 << 20;

    public enum Tool implements Term {
        CROP,
        BOX,
        BLACK_OUT
    }

    /** A rectangle in the pixels of the picture as {@link #read} gives it. The last crop stands. */
    public record Stroke(Tool tool, Rectangle area) {}

    /** @param records how many now cite the copy in place of the original */
    public record Result(Evidence copy, int records) {}

    /** The edited copies of an item. */
    public static List<Evidence> copiesOf(Snapshot snapshot, Evidence item) {
        return snapshot.evidence().stream()
                .filter(other -> originOf(item).equals(other.origin()) && other.purged() == null)
                .toList();
    }

    /** Upright, and thinned where it is larger than a 4K screen. */
    public BufferedImage read(Evidence item) throws IOException {
        try (InputStream in = new ReadEvidence(engagement).open(item)) {
            return Images.read(in.readNBytes(LARGEST), MOST_PIXELS);
        } catch (IOException e) {
            throw new BadInput(
                    item.name() + " is not a PNG, JPEG, GIF or BMP picture of at most 50 megapixels, or is damaged.",
                    e);
        }
    }

    public Result run(Evidence original, List<Stroke> strokes, Progress progress) throws IOException {
        byte[] png = Images.png(painted(read(original), strokes));
        ImportEvidence.Result imported = new ImportEvidence(engagement)
                .run(
                        freeName(original),
                        png,
                        ImportEvidence.Request.of(List.of(), original.revision(), original.source()),
                        progress);
        if (imported.items().isEmpty()) {
            throw new BadInput(imported.refused().getFirst().message());
        }
        Evidence stored = imported.items().getFirst().evidence();
        if (stored.sha256().equals(original.sha256())) {
            throw new BadInput("Those edits change nothing in " + original.name() + ".");
        }
        Evidence copy = new SharedProvenance(
                        null,
                        null,
                        original.collectedBy(),
                        original.owner(),
                        original.context(),
                        describe(original, strokes),
                        null,
                        null)
                .applyTo(Records.with(stored, Evidence::origin, originOf(original)));
        List<Edit> cited = CiteEvidence.instead(engagement.snapshot(), original, copy);
        new EditRecords(engagement)
                .run(
                        "Cite " + copy.name() + " in place of " + original.name(),
                        Stream.concat(Stream.of(new Edit.Update(stored, copy)), cited.stream())
                                .toList());
        return new Result(copy, cited.size());
    }

    /** Blacking out comes last, so that nothing is drawn over it. */
    private static BufferedImage painted(BufferedImage image, List<Stroke> strokes) {
        Rectangle whole = new Rectangle(image.getWidth(), image.getHeight());
        Rectangle kept = whole;
        int line = Math.max(3, image.getWidth() / 400);
        for (Stroke stroke :
                strokes.stream().sorted(Comparator.comparing(Stroke::tool)).toList()) {
            Rectangle area = stroke.area().intersection(whole);
            if (area.isEmpty()) {
                continue;
            }
            switch (stroke.tool()) {
                case CROP -> kept = area;
                case BOX ->
                    fill(
                            image,
                            area,
                            new Rectangle(area.x + line, area.y + line, area.width - 2 * line, area.height - 2 * line),
                            BOX_COLOUR);
                case BLACK_OUT -> fill(image, area, new Rectangle(), 0);
            }
        }
        return image.getSubimage(kept.x, kept.y, kept.width, kept.height);
    }

    private static void fill(BufferedImage image, Rectangle area, Rectangle spared, int colour) {
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++) {
                if (!spared.contains(x, y)) {
                    image.setRGB(x, y, colour);
                }
            }
        }
    }

    private String freeName(Evidence original) {
        String stem = original.name().replaceFirst("(-edited(-\\d+)?)?\\.\\w+$", "") + "-edited";
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> stem + (n == 1 ? "" : "-" + n) + ".png")
                .filter(name -> engagement.snapshot().cited(name, null, null).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private static String originOf(Evidence original) {
        return original.name() + " (" + original.sha256().substring(0, 12) + ")";
    }

    private static String describe(Evidence original, List<Stroke> strokes) {
        List<String> done = strokes.stream()
                .map(Stroke::tool)
                .distinct()
                .sorted()
                .map(tool -> switch (tool) {
                    case CROP -> "cropped";
                    case BOX -> "marked with a box";
                    case BLACK_OUT -> "partly blacked out";
                })
                .toList();
        return ("A copy of " + original.name() + ", " + English.list(done) + ". "
                        + English.or(original.sanitised(), ""))
                .strip();
    }
}
