package app.metes.report.content;

import app.metes.model.assessment.HandOver;
import app.metes.model.record.Evidence;
import app.metes.model.record.Frame;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The whole assessment, ready to set.
 *
 * @param summaries page one in ever fewer words; whoever sets it takes the first that fits
 * @param warnings about what could not be included
 */
public record Content(
        String title,
        String firm,
        String marking,
        String authors,
        String footer,
        boolean draft,
        List<List<Block>> summaries,
        List<Block> body,
        List<String> warnings) {
    public static final String KIND = "Escape-resistance assessment";
    public static final String DRAFT = "Draft, not signed";
    public static final String DIGESTS_FILE = "evidence.sha256";

    /** @param images gives the bytes of the logo and of cited screenshots */
    public static Content of(HandOver handOver, boolean draft, Function<Evidence, Optional<byte[]>> images) {
        Set<String> warnings = new LinkedHashSet<>();
        Links links = new Links(handOver);
        Pictures pictures = new Pictures(images, warnings::add);
        ReportData matter = new ReportData(handOver, links, new Grounds(handOver, links, pictures));
        Frame frame = matter.frame();
        Block.Picture logo = logo(matter, pictures, warnings::add).orElse(null);
        List<Block> chapters = Flow.of(List.of(
                new ConclusionChapter(matter).write(),
                new FrameChapter(matter).write(),
                new InputsChapter(matter).write(),
                new BoundaryChapter(matter).write(),
                new CasesChapter(matter).write(),
                new SignalsChapter(matter).write(),
                new FindingsChapter(matter).write(),
                new OpenQuestions(matter).write(),
                new RationaleChapter(matter).write(),
                new EvidenceChapter(matter).write(),
                new SignaturesChapter(matter, draft).write()));
        String title = Words.or(frame.title(), "Untitled engagement");
        return new Content(
                Words.clip(title, 200),
                Words.clip(Words.or(frame.firm(), ""), 40),
                Words.clip(Words.or(frame.marking(), ""), 120),
                Words.clip(String.join(", ", frame.assessors()), 200),
                Words.clip(title, 60) + " · revision "
                        + Words.clip(matter.revision().label(), 16),
                draft,
                PageOneBudget.SHRINKING.stream()
                        .map(room ->
                                new PageOne(matter, room, logo, draft).write().blocks())
                        .toList(),
                Flow.of(List.of(Guide.write(chapters), chapters)),
                List.copyOf(warnings));
    }

    private static Optional<Block.Picture> logo(ReportData matter, Pictures pictures, Consumer<String> warnings) {
        String name = matter.frame().logo();
        if (name == null || name.isBlank()) {
            return Optional.empty();
        }
        Optional<Evidence> item = matter.records().cited(name, null, null).filter(found -> found.purged() == null);
        if (item.isEmpty()) {
            warnings.accept("The logo " + name + " is not among the evidence. Import it, or clear the logo's name.");
        }
        return item.flatMap(found ->
                pictures.of(found, 170, 32, "Logo of " + Words.or(matter.frame().firm(), "the firm")));
    }
}
