package app.metes.report.content;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.Finding;
import app.metes.model.record.Frame;
import app.metes.model.record.Frame.Chapter;
import app.metes.report.map.PrintColours;
import java.util.List;
import java.util.function.Function;

/**
 * A whole document, ready to set.
 *
 * @param kind such as "Letter of authority"
 * @param summaries its opening in ever fewer words; whoever sets it takes the first that fits one page
 * @param warnings about what could not be included
 */
public record Content(
        String title,
        String kind,
        String firm,
        String marking,
        String authors,
        String footer,
        boolean draft,
        PrintColours palette,
        List<List<Block>> summaries,
        List<Block> body,
        List<String> warnings) {
    public static final String DRAFT = "Draft, not signed";
    public static final String DIGESTS_FILE = "evidence.sha256";
    static final String ASSESSMENT = "Escape-resistance assessment";

    public static Content of(HandOver handOver, Stationery stationery, Edition edition) {
        return of(handOver, stationery, edition, _ -> NearbyLines.NONE);
    }

    public static Content of(
            HandOver handOver, Stationery stationery, Edition edition, Function<HandOver.Excerpt, NearbyLines> nearby) {
        // A chapter's number depends on which others have anything to say, so a trial without pictures comes first.
        ReportData trial = ReportData.of(handOver, edition, Pictures.NONE, List.of());
        List<ChapterPlan.Part> parts = ChapterPlan.of(
                trial.frame(),
                edition,
                stationery,
                chapter -> !write(chapter, trial).blocks().isEmpty());
        ReportData report = ReportData.of(handOver, edition, stationery.pictures(), parts);
        Flow chapters = new Flow();
        for (ChapterPlan.Part part : parts) {
            Chapter chapter = part.chapter();
            chapters.add(part.heading()).add(chapter == null ? Markdown.blocks(part.text()) : write(chapter, report));
        }
        chapters.add(
                report.full()
                        ? new CitedPassages(report, nearby).write()
                        : SigningPage.chapter(report.frame(), stationery.draft()));
        List<Block.Heading> headings = Block.headingsIn(chapters.blocks()).stream()
                .filter(heading -> heading.level() == 1)
                .toList();
        Flow body = new Flow()
                .add(new Block.NewPage())
                .add(summary(report.frame()))
                .add(new TestedSection(report).write())
                .add(
                        report.full()
                                ? null
                                : new Block.Together(List.of(
                                        new Block.Heading(1, "", "Contents", "contents"),
                                        new Block.Contents(headings))))
                .add(chapters);
        ActionPlan plan = new ActionPlan(report);
        List<List<Block>> pageOne = PageOneBudget.SHRINKING.stream()
                .map(budget ->
                        new PageOne(report, plan, budget, stationery).write().blocks())
                .toList();
        return stationery.document(ASSESSMENT, "revision " + report.assessment().revision(), pageOne, body);
    }

    /** One finding with its evidence, for the team that must mend it. */
    public static Content ofFinding(HandOver handOver, Key key, Stationery stationery) {
        ReportData report = ReportData.of(handOver, Edition.READER, stationery.pictures(), List.of());
        List<Key> known = report.assessment().findings().stream()
                .map(FindingVerdict::key)
                .sorted()
                .toList();
        FindingVerdict verdict = report.assessment()
                .findingVerdict(key)
                .orElseThrow(
                        () -> new BadInput("Revision " + report.assessment().revision() + " has no finding " + key
                                + ". " + (known.isEmpty() ? "It has none." : "It has " + English.list(known) + ".")));
        Flow body = new Flow()
                .add(new FindingEntry(report, verdict).write())
                .section(
                        "Tests that bear on it",
                        new CasesChapter(report)
                                .entries(report.recorded(Finding.class, key).cases()));
        body.section("Evidence", new EvidenceChapter(report).cited())
                .note(
                        "This is one finding from a larger assessment. It does not give that assessment's conclusion, or say what was not examined.")
                .add(SigningPage.assessor(report.frame()));
        Text subtitle =
                Text.join(" · ", List.of(English.clip(stationery.engagementTitle(), 120), report.subtitle(120)));
        Block masthead = stationery.masthead("Finding " + key, English.clip(verdict.title(), 200), subtitle, false);
        return stationery.document("Finding", "finding " + key, List.of(List.of(masthead)), body);
    }

    private static Flow write(Chapter chapter, ReportData report) {

        return switch (chapter) {
            case ACTIONS -> new ActionPlan(report).write();
            case FINDINGS -> new FindingsChapter(report).foremost();
            case CONCLUSION -> new ConclusionChapter(report).write();
            case OUTSIDE -> new InterfaceTables(report).outside();
            case BOUNDARY -> new BoundaryChapter(report).write();
            case ROUTES -> new RoutesChapter(report).write();
            case OPTIONS -> new OptionsChapter(report).write();
            case QUESTIONS -> new OpenQuestions(report).write();
            case SCOPE -> new ScopeChapter(report).write();
            case FURTHER_FINDINGS -> new FindingsChapter(report).further();
            case CASES -> new CasesChapter(report).write();
            case INTERFACES -> new InterfaceTables(report).register();
            case SIGNALS -> new SignalsChapter(report).write();
            case ENVIRONMENT -> new InputsChapter(report).write();
            case RATIONALE -> new RationaleChapter(report).write();
            case EVIDENCE -> new EvidenceChapter(report).write();
            case AUDITORS -> new AuditorsIndex(report).write();
            case TERMS -> new TermsChapter(report).write();
        };
    }

    private static Flow summary(Frame frame) {
        boolean longer = PageOne.shortensRecommendation(frame);
        if (!English.filled(frame.summary()) && !longer) {
            return new Flow();
        }
        String by =
                frame.assessors().isEmpty() ? "" : " (" + English.clip(String.join(", ", frame.assessors()), 200) + ")";
        return new Flow()
                .add(new Block.Heading(1, "", "The assessor's summary", "assessors_summary"))
                .lead("This is the assessor's own view" + by
                        + ". The conclusion on page 1 is computed from the evidence.")
                .add(Markdown.blocks(frame.summary()))
                .captioned(
                        "The assessor's recommendation in full",
                        longer ? Markdown.blocks(frame.recommendation()) : null);
    }
}
