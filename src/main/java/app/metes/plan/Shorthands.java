package app.metes.plan;

import app.metes.model.Records;
import app.metes.model.fact.Errnos;
import app.metes.model.record.Citation;
import app.metes.model.record.Judgement;
import app.metes.model.record.LogMapping;
import app.metes.model.record.Policy;
import app.metes.text.Times;
import app.metes.text.Unreadable;
import java.lang.reflect.RecordComponent;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The shorter and looser ways in which a plan may write a value. */
final class Shorthands {
    private static final Pattern LINES = Pattern.compile(":(\\d{1,15})(?:[-–](\\d{1,15}))?$");

    /** Fields whose mere presence changes a verdict, so that {@code withdrawn: false} must not pass for a reason. */
    private static final Set<String> REASONS = Set.of("withdrawn", "permitted", "dismissed", "sanitised");

    private Shorthands() {}

    static boolean holdsReason(RecordComponent component) {
        return component.getType() == Judgement.class
                || (component.getType() == String.class && REASONS.contains(component.getName()));
    }

    /** The record that one line of text stands for, or null where its type has no such form. */
    static @Nullable Object expand(String text, Object base) {
        return switch (base) {
            case Citation _ -> citation(text);
            case Judgement judgement -> Records.with(judgement, Judgement::reason, text);
            case Policy.ToolApproval tool -> Records.with(tool, Policy.ToolApproval::name, text);
            default -> null;
        };
    }

    /** Such as {@code audit.log:5-8}, where that says all of it. */
    static Optional<String> abbreviate(Citation citation) {
        String text = citation.evidence()
                + (citation.line() == null ? "" : ":" + citation.line())
                + (citation.endLine() == null ? "" : "-" + citation.endLine());
        return citation(text).equals(citation) ? Optional.of(text) : Optional.empty();
    }

    /** The one spelling of text that the rules compare. */
    static String normalise(RecordComponent component, String text) {
        String name = component.getName();
        if (name.equals("absence") || (name.equals("errno") && component.getDeclaringRecord() != LogMapping.class)) {
            return Errnos.normalise(text);
        }
        if (name.equals("sha256")) {
            String digest = text.strip().toLowerCase(Locale.ROOT).replaceFirst("^sha256:", "");
            if (!digest.matches("[0-9a-f]{1,64}")) {
                throw new Unreadable(text, "is not a SHA-256 digest, or the start of one.");
            }
            return digest;
        }
        if (name.equals("zone")) {
            return Times.zone(text).getId();
        }
        return text;
    }

    private static Citation citation(String text) {
        Matcher lines = LINES.matcher(text);
        Citation blank = Records.blank(Citation.class);
        if (!lines.find() || lines.start() == 0) {
            return Records.with(blank, Citation::evidence, text);
        }
        Citation named = Records.with(blank, Citation::evidence, text.substring(0, lines.start()));
        Citation started = Records.with(named, Citation::line, Long.valueOf(lines.group(1)));
        return lines.group(2) == null
                ? started
                : Records.with(started, Citation::endLine, Long.valueOf(lines.group(2)));
    }
}
