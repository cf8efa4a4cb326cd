package app.metes.report.content;

import app.metes.model.English;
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
        ReportData report = new ReportData(handOver, links, new Grounds(handOver, links, pictures));
        Frame frame = report.frame();
        Block.Picture logo = logo(report, pictures, warnings::add).orElse(null);
        List<Block> chapters = Flow.of(List.of(
                new ConclusionChapter(report).write(),
                new FrameChapter(report).write(),
                new InputsChapter(report).write(),
                new BoundaryChapter(report).write(),
                new CasesChapter(report).write(),
                new SignalsChapter(report).write(),
                new FindingsChapter(report).write(),
                new OpenQuestions(report).write(),
                new RationaleChapter(report).write(),
                new EvidenceChapter(report).write(),
                new SignaturesChapter(report, draft).write()));
        String title = English.or(frame.title(), "Untitled engagement");
        return new Content(
                English.clip(title, 200),
                English.clip(English.or(frame.firm(), ""), 40),
                English.clip(English.or(frame.marking(), ""), 120),
                English.clip(String.join(", ", frame.assessors()), 200),
                English.clip(title, 60) + " · revision "
                        + English.clip(report.revision().label(), 16),
                draft,
                PageOneBudget.SHRINKING.stream()
                        .map(budget ->
                                new PageOne(report, budget, logo, draft).write().blocks())
                        .toList(),
                Flow.of(List.of(Guide.write(chapters), chapters)),
                List.copyOf(warnings));
    }

    private static Optional<Block.Picture> logo(ReportData report, Pictures pictures, Consumer<String> warnings) {
        String name = report.frame().logo();
        if (name == null || name.isBlank()) {
            return Optional.empty();
        }
        Optional<Evidence> item = report.records().cited(name, null, null).filter(found -> found.purged() == null);
        if (item.isEmpty()) {
            warnings.accept("The logo " + name + " is not among the evidence. Import it, or clear the logo's name.");
        }
        return item.flatMap(found -> pictures.of(
                found, 170, 32, "Logo of " + English.or(report.frame().firm(), "the firm")));
    }
}
