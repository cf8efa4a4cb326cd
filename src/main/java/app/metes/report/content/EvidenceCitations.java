package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.fact.Place;
import app.metes.model.record.Citation;
import app.metes.model.record.Evidence;
import app.metes.model.record.Judgement;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import app.metes.report.print.Images;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets out what a statement rests on: reasons, references to the register, excerpts and people's judgements. */
final class EvidenceCitations {
    private static final int EXCERPT_LINES = 8;
    private static final int EXCERPT_LENGTH = 800;
    static final int MOST_REASONS = 6;
    static final int MOST_EXCERPTS = 2;
    private static final int MOST_FOR_A_REVIEWER = 12;
    private static final int WIDE = 360;
    private static final int NARROW = 228;
    private static final int TALLEST = 300;

    /** A line that only opens a block, such as "spec:", shows the reader nothing. */
    private static final Pattern OPENING_ONLY = Pattern.compile("[^\\n]{0,60}[:{\\[]\\s*");

    private record Lines(String sha256, long first, long last) {}

    private final HandOver handOver;
    private final Edition edition;
    private final Links links;
    private final Pictures pictures;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<Lines, String> excerpts = new HashMap<>();

    private final Set<String> referredTo = new HashSet<>();
    private final Set<Block.Code> quoted = new HashSet<>();
    private final Set<String> picturesShown = new HashSet<>();

    EvidenceCitations(HandOver handOver, Edition edition, Links links, Pictures pictures) {
        this.edition = edition;
        this.handOver = handOver;
        this.links = links;
        this.pictures = pictures;
        register().forEach(entry -> numbers.put(entry.id(), numbers.size() + 1));
        handOver.excerpts()
                .forEach(each -> excerpts.put(new Lines(each.sha256(), each.line(), each.endLine()), each.text()));
    }

    /** The assessed revision's evidence first. */
    List<EvidenceEntry> register() {
        Key assessed = handOver.assessment().revision();
        return handOver.assessment().evidence().stream()
                .sorted(Comparator.comparing(entry -> !entry.revision().equals(assessed)))
                .toList();
    }

    /** An item's number in the register, such as "[3]". */
    String number(String evidence) {
        return numbers.containsKey(evidence) ? "[" + numbers.get(evidence) + "]" : "";
    }

    Text reference(@Nullable Reference reference) {
        if (reference == null) {
            return Text.EMPTY;
        }
        referredTo.add(reference.evidence());
        String place = reference.describe().substring(reference.name().length());
        int number = numbers.getOrDefault(reference.evidence(), Integer.MAX_VALUE);
        Subject item = new Subject(Section.EVIDENCE, reference.evidence());
        // A number is enough only where the register prints it.
        if (edition == Edition.REPORT && number <= EvidenceChapter.MOST_LISTED) {
            return links.to(item, ("[" + number + place + "]").replace(' ', '\u00a0'));
        }
        String named = reference.name() + place.replaceFirst("(?<=\\w) ", "\u00a0");
        String numbered = "\u00a0" + number(reference.evidence());
        Place at = reference.place();
        return edition == Edition.READER && excerpts.containsKey(new Lines(reference.sha256(), at.line(), at.endLine()))
                ? Text.all(
                        Text.of(named).linkedTo(CitedPassages.anchor(reference.sha256(), at.line(), at.endLine())),
                        links.to(item, numbered))
                : links.to(item, named + numbered);
    }

    /** Whether anything written so far refers to this item. */
    boolean refersTo(String evidence) {
        return referredTo.contains(evidence);
    }

    /** The item that has this label. */
    Text whole(String evidence) {
        return reference(handOver.records()
                .find(Section.EVIDENCE, evidence)
                .map(item -> Reference.to((Evidence) item, Place.atLine(0)))
                .orElse(null));
    }

    /** The item that a record names. */
    Text named(@Nullable String name) {
        return name == null ? Text.EMPTY : source(new Citation(name, null, null, null, false, null));
    }

    Text reason(Reason reason) {
        return Text.join(" ", List.of(English.sentence(reason.text()), reference(reason.reference())));
    }

    /** Each reason on its own line, for a table's cell. */
    Flow brief(List<Reason> reasons, int most) {
        Flow flow = new Flow();
        int shown = Math.min(edition == Edition.READER ? Math.max(most, MOST_FOR_A_REVIEWER) : most, reasons.size());
        for (int i = 0; i < shown; i++) {
            Reason reason = reasons.get(i);
            Text more = i == shown - 1 && shown < reasons.size()
                    ? Text.muted(" (and\u00a0" + (reasons.size() - shown) + "\u00a0more)")
                    : null;
            boolean against = reason.stance() == Reason.Stance.CONTRARY || reason.stance() == Reason.Stance.CAUTION;
            flow.add(Text.all(
                            against
                                    ? Text.bold(reason.stance() == Reason.Stance.CAUTION ? "Caution: " : "Against: ")
                                    : null,
                            reason(reason),
                            more))
                    .add(picture(reason.reference(), reason.text(), NARROW));
        }
        return flow;
    }

    /** Adds the evidence for and against a verdict, with its excerpts. */
    void explain(FieldList form, Why why, int mostExcerpts) {
        Set<Block.Code> shown = new HashSet<>();
        for (Reason.Stance stance : Reason.Stance.values()) {
            Flow flow = new Flow();
            List<Reason> reasons = why.reasons().stream()
                    .filter(reason -> reason.stance() == stance)
                    .filter(reason -> !addsNothing(reason, why.reasons()))
                    .toList();
            reasons.stream().limit(MOST_REASONS).forEach(reason -> {
                Reference at = reason.reference();
                Block.Code lines = at == null ? null : excerpt(at);
                flow.add(reason(reason))
                        .add(
                                lines != null
                                                && shown.size() < mostExcerpts
                                                && !OPENING_ONLY
                                                        .matcher(lines.text())
                                                        .matches()
                                                && (edition == Edition.READER || quoted.add(lines))
                                                && shown.add(lines)
                                        ? lines
                                        : null)
                        .add(picture(at, reason.text(), WIDE));
            });
            form.with(describe(stance), flow.rest(reasons.size() - MOST_REASONS, "more statement"));
        }
    }

    /** A bare citation of lines that another reason already explains. */
    private static boolean addsNothing(Reason reason, List<Reason> all) {
        Reference cited = reason.reference();
        return reason.code() == Reason.Code.BARE_CITATION
                && cited != null
                && all.stream()
                        .filter(other -> other.code() != Reason.Code.BARE_CITATION)
                        .map(Reason::reference)
                        .anyMatch(other -> other != null && other.describe().equals(cited.describe()));
    }

    private static String describe(Reason.Stance stance) {
        return switch (stance) {
            case SUPPORTING -> "Evidence";
            case CONTRARY -> "Evidence against";
            case CAUTION -> "Caution";
            case NOTE -> "Note";
        };
    }

    void cite(FieldList form, List<Citation> cites) {
        for (Citation citation : cites) {
            form.with(citation.contrary() ? "Cited against" : "Cited in support", quoted(citation, WIDE));
        }
    }

    /** Citations with their excerpts, for where there is no label beside each. */
    List<Flow> quoted(List<Citation> cites) {
        return cites.stream()
                .map(citation -> new Flow()
                        .note(citation.contrary() ? "Cited against:" : "")
                        .add(quoted(citation, NARROW)))
                .toList();
    }

    /** What a person decided, who, and on what. */
    @Nullable
    Flow judgement(@Nullable Judgement judgement) {
        if (judgement == null) {
            return null;
        }
        if (edition == Edition.REPORT) {
            return new Flow()
                    .add(Markdown.blocks(judgement.reason()))
                    .note(Text.all(
                            attribution(judgement.by(), judgement.cites()),
                            " ",
                            Text.some(" ", judgement.cites(), MOST_REASONS, this::source)));
        }
        return new Flow()
                .add(Markdown.blocks(judgement.reason()))
                .note(attribution(judgement.by(), judgement.cites()))
                .add(quoted(judgement.cites()));
    }

    static String time(@Nullable Instant time) {
        return time == null ? "time unknown" : English.time(time);
    }

    static @Nullable String day(@Nullable LocalDate date) {
        return date == null ? null : English.day(date);
    }

    static String attribution(@Nullable String by, List<Citation> cites) {
        return "By " + English.or(by, "a person not named")
                + (cites.isEmpty() ? "; assessor's word, with no evidence cited." : ", citing:");
    }

    private Block.@Nullable Code excerpt(Reference reference) {
        return printedForm(excerpts.get(new Lines(
                reference.sha256(), reference.place().line(), reference.place().endLine())));
    }

    static Block.@Nullable Code printedForm(@Nullable String text) {
        if (text == null || text.isBlank()) {
            return null;
        }
        List<String> lines = text.stripTrailing()
                .stripIndent()
                .lines()
                .limit(EXCERPT_LINES + 1)
                .toList();
        String kept = String.join("\n", lines.subList(0, Math.min(lines.size(), EXCERPT_LINES)));
        return new Block.Code(English.clip(lines.size() > EXCERPT_LINES ? kept + "\n…" : kept, EXCERPT_LENGTH));
    }

    private Flow quoted(Citation citation, int width) {
        String note = English.or(citation.note(), "");
        Reference at = resolve(citation).orElse(null);
        return new Flow()
                .add(Text.join(" ", List.of(English.sentence(note), source(citation))))
                .add(at == null ? null : excerpt(at))
                .add(picture(at, note, width));
    }

    /** The screenshots that these reasons cite, for a table's cell. */
    List<Block.Picture> pictures(List<Reason> reasons) {
        return reasons.stream()
                .flatMap(reason -> Stream.ofNullable(picture(reason.reference(), reason.text(), NARROW)))
                .toList();
    }

    /** A screenshot is printed where it is first cited. */
    private Block.@Nullable Picture picture(@Nullable Reference reference, String caption, int width) {
        return Optional.ofNullable(reference)
                .flatMap(at -> handOver.records().find(Section.EVIDENCE, at.evidence()))
                .map(Evidence.class::cast)
                .filter(item -> Images.isImage(item) && picturesShown.add(item.sha256()))
                .flatMap(item -> pictures.of(
                        item,
                        new Pictures.Space(width, TALLEST, false),
                        ("Screenshot " + item.name() + ". " + caption).strip()))
                .orElse(null);
    }

    private Text source(Citation citation) {
        return resolve(citation)
                .map(this::reference)
                .orElseGet(() -> Text.all(citation.evidence(), Text.muted(" (not among the evidence)")));
    }

    private Optional<Reference> resolve(Citation citation) {
        return handOver.records().cited(citation, handOver.assessment().revision());
    }
}
