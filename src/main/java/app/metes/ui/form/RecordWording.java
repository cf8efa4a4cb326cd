package app.metes.ui.form;

import app.metes.model.English;
import app.metes.model.Term;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Claim;
import app.metes.model.record.Comment;
import app.metes.model.record.ControlReview;
import app.metes.model.record.CustomKind;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Finding;
import app.metes.model.record.Fixture;
import app.metes.model.record.Frame;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Keyed;
import app.metes.model.record.LogMapping;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.MaskedSecret;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Option;
import app.metes.model.record.Policy;
import app.metes.model.record.Reply;
import app.metes.model.record.Retraction;
import app.metes.model.record.Review;
import app.metes.model.record.Revision;
import app.metes.model.record.ThreatModel;
import app.metes.model.record.WorkingCopy;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How records and times are put into words on screen. */
public final class RecordWording {

    private static final DateTimeFormatter CLOCK =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    private RecordWording() {}

    /** Such as "case C1", for the history. It holds no typed text, which might be a secret. */
    public static String name(Entry entry) {
        return switch (entry) {
            case Evidence item -> item.name();
            default -> (entry.section().noun() + " " + entry.label()).strip();
        };
    }

    /** What a record is about, on one line. */
    public static String title(Entry entry) {
        String title = switch (entry) {
            case Revision revision -> Objects.requireNonNullElse(revision.title(), "Revision " + revision.key());
            case CustomKind kind -> kind.title();
            case Authority authority -> authority.grantedBy() == null ? null : "Granted by " + authority.grantedBy();
            case Fixture fixture -> fixture.title() == null ? fixture.resource() : fixture.title();
            case Case tested -> tested.title();
            case ManualAttempt attempt -> attempt.at() == null ? null : time(attempt.at());
            case MatchReview review -> review.reason();
            case Review review -> review.dismissed();
            case Finding finding -> finding.title();
            case Disagreement disagreement -> disagreement.question();
            case Dependency dependency -> dependency.missing();
            case Claim claim -> claim.says();
            case Option option -> option.title();
            case LogMapping mapping -> mapping.title();
            case Frame frame -> frame.title();
            case InterfaceNote note -> Catalogue.BUILT_IN.titleOf(note.key());
            case ControlReview review -> review.key().title();
            case Evidence item -> item.name();
            case Retraction _ -> "Evidence that was taken back";
            case MaskedSecret _ -> "A secret that stays masked";
            case Comment comment -> comment.says();
            case Reply _, WorkingCopy _ -> English.capitalised(entry.section().noun());
            case ThreatModel _ -> "Threat model";
            case Policy _ -> "Policy";
        };
        return title == null || title.isBlank()
                ? "Untitled " + entry.section().noun()
                : title.strip().lines().findFirst().orElse("");
    }

    /** Such as "C1 · Read the signing key". */
    public static String keyAndTitle(Keyed entry) {
        return entry instanceof Revision revision
                ? joined(revision.key(), revision.title())
                : entry.label() + " · " + title(entry);
    }

    /** The parts that are there, with dots between them. */
    public static String joined(@Nullable Object... parts) {
        return Arrays.stream(parts)
                .filter(Objects::nonNull)
                .map(part -> part instanceof Term term ? term.title() : part.toString())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    public static String time(@Nullable Instant time) {
        return time == null ? "No time given" : English.time(time);
    }

    /** Such as "+0.2 s". */
    public static String offset(Duration offset) {
        return offset.isZero()
                ? "0 s"
                : String.format(Locale.ROOT, "%+.1f s", offset.toMillis() / 1000.0)
                        .replace('-', '−');
    }

    /** In UTC, to the millisecond. */
    public static String clock(Instant time) {
        return CLOCK.format(time);
    }
}
