package app.metes.seal.pdf;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What was appended to a PDF after each of its signatures: the alterations, and what standard signers add. */
final class LaterSaves {
    private static final int MOST_PARTS_NAMED = 12;
    private static final int MOST_UNSIGNED_SAVES = 8;
    private static final Pattern END_OF_SAVE = Pattern.compile("%%EOF(?:\r\n|\r|\n)?");

    /** @param clean whether every byte of it is accounted for */
    private record Save(List<String> changed, boolean clean, Set<SignerAdditions.Addition> additions) {}

    private final byte[] pdf;
    private final List<String> problems = new ArrayList<>();
    private final List<String> additions = new ArrayList<>();

    /** @param signatures all valid, in the order of signing */
    LaterSaves(byte[] pdf, List<EmbeddedSignature> signatures) {
        this.pdf = pdf;
        for (int i = 0; i < signatures.size(); i++) {
            checkWhatFollows(signatures.get(i), i + 1 < signatures.size() ? signatures.get(i + 1) : null);
        }
    }

    List<String> problems() {
        return problems;
    }

    List<String> additions() {
        return additions;
    }

    private void checkWhatFollows(EmbeddedSignature signed, @Nullable EmbeddedSignature next) {
        int end = next == null ? pdf.length : (int) next.end();
        Set<SignerAdditions.Addition> added = EnumSet.noneOf(SignerAdditions.Addition.class);
        int from = afterValidationData((int) signed.end(), next == null ? end : (int) next.gapStart(), added);
        String since = " after the signature \"" + signed.field() + "\"";
        if (next != null || from < end) {
            Save save = compare(from, end, next);
            added.addAll(save.additions());
            List<String> parts = save.changed();
            parts.stream().limit(MOST_PARTS_NAMED).forEach(part -> problems.add("Changed" + since + ": " + part + "."));
            if (parts.size() > MOST_PARTS_NAMED) {
                problems.add((parts.size() - MOST_PARTS_NAMED) + " more parts were changed" + since + ".");
            }
            if (next == null) {
                problems.add((end - from == 1 ? "1 byte was" : (end - from) + " bytes were") + " appended" + since
                        + ", and no signature covers that.");
            } else if (parts.isEmpty() && !(save.clean() && next.gapStart() > from)) {
                problems.add("More than the signature \"" + next.field() + "\" was appended" + since + ".");
            }
        }
        if (!added.isEmpty()) {
            additions.add("Added" + since + ", with no change to any page or attachment: "
                    + added.stream().map(addition -> addition.words).collect(Collectors.joining("; ")) + ".");
        }
    }

    /** Signers add validation data in saves of their own, which no signature need cover. Gives the end of the last. */
    private int afterValidationData(int start, int limit, Set<SignerAdditions.Addition> added) {
        int from = start;
        Matcher ends =
                END_OF_SAVE.matcher(new String(pdf, start, Math.max(0, limit - start), StandardCharsets.ISO_8859_1));
        for (int tries = 0; tries < MOST_UNSIGNED_SAVES && ends.find(); tries++) {
            Save save = compare(from, start + ends.end(), null);
            if (save.clean()
                    && save.changed().isEmpty()
                    && save.additions().contains(SignerAdditions.Addition.VALIDATION_DATA)) {
                added.addAll(save.additions());
                from = start + ends.end();
            }
        }
        return from;
    }

    private Save compare(int from, int end, @Nullable EmbeddedSignature next) {
        List<String> changed = List.of();
        try (var before = new PdfRevision(pdf, from);
                var after = new PdfRevision(pdf, end)) {
            // A timestamp may not fill a person's field, where it could draw a decision that nobody signed.
            String stamp = next != null && next.isTimestamp() ? next.field() : null;
            var allowed = new SignerAdditions(before.pdf(), after.pdf(), stamp);
            changed = PdfChanges.changedParts(
                    before.pdf(), after.pdf(), next == null || stamp != null ? null : next.field(), allowed);
            return new Save(changed, after.isOneCleanSaveAfter(before), allowed.found());
        } catch (IOException | RuntimeException malformed) {
            return new Save(changed, false, Set.of());
        }
    }
}
