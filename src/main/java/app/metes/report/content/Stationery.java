package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.record.Evidence;
import app.metes.model.record.Firm;
import app.metes.model.record.Frame;
import app.metes.model.record.Snapshot;
import app.metes.report.content.Block.Tone;
import app.metes.report.map.PrintColours;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What every document of a firm shares: its name, colour, logo and cover. It gathers the warnings of one document. */
public final class Stationery {
    private static final Pictures.Space LOGO = new Pictures.Space(170, 28, false);
    private static final Pictures.Space COVER = new Pictures.Space(600, 100, true);

    private final Frame frame;
    private final Firm firm;
    private final boolean draft;
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Pictures pictures;
    private final Block.@Nullable Picture logo;
    private final Block.@Nullable Picture cover;

    /** @param images gives the bytes of the engagement's own logo and of cited screenshots */
    public Stationery(Snapshot records, Firm firm, boolean draft, Function<Evidence, Optional<byte[]>> images) {
        this.frame = records.frame();
        this.firm = firm;
        this.draft = draft;
        pictures = new Pictures(images, warnings::add);
        String description = "Logo of " + English.or(frame.firm(), English.or(firm.name(), "the firm"));
        String own = English.or(frame.logo(), "");
        Optional<Evidence> item = own.isEmpty()
                ? Optional.empty()
                : records.cited(own, null, null).filter(found -> found.purged() == null);
        if (!own.isEmpty() && item.isEmpty()) {
            warnings.add("The logo " + own + " is not among the evidence. Import it, or clear the logo's name.");
        }
        logo = item.flatMap(found -> pictures.of(found, LOGO, description))
                .or(() -> pictures.ofFile(firm.logo(), LOGO, description))
                .orElse(null);
        cover = pictures.ofFile(firm.cover(), COVER, "Cover picture").orElse(null);
    }

    boolean draft() {
        return draft;
    }

    Pictures pictures() {
        return pictures;
    }

    List<Frame.Passage> standardTexts() {
        return firm.texts();
    }

    String firmName() {
        return English.or(frame.firm(), English.or(firm.name(), ""));
    }

    String engagementTitle() {
        return English.or(frame.title(), "Untitled engagement");
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    Block masthead(String kind, String title, Text subtitle, boolean covered) {
        Flow words = new Flow()
                .add(Tone.EYEBROW, kind + (draft ? " · " + Content.DRAFT : ""))
                .add(Tone.TITLE, title)
                .add(Tone.SUBTITLE, subtitle);
        return new Block.Masthead(logo, covered ? cover : null, words.blocks());
    }

    /** @param subject follows the engagement's title at the foot of each page */
    Content document(String kind, String subject, List<List<Block>> openings, Flow body) {
        return new Content(
                English.clip(engagementTitle(), 200),
                kind,
                English.clip(firmName(), 40),
                English.clip(English.or(frame.marking(), ""), 120),
                English.clip(String.join(", ", frame.assessors()), 200),
                English.clip(engagementTitle(), 60) + " · " + English.clip(subject, 28),
                draft,
                PrintColours.of(firm.colour()),
                openings,
                body.blocks(),
                List.copyOf(warnings));
    }
}
