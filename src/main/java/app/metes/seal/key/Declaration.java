package app.metes.seal.key;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.report.content.SigningTerms;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a signer says by signing. Its wording is the signature's own reason, so every PDF reader shows it and none can change it. */
public record Declaration(
        SignerRole role,
        @Nullable Decision decision,
        @Nullable String reason,
        @Nullable LocalDate reviewBy,
        Paper paper) {
    private static final int LONGEST_REASON = 10_000;

    /** The reason comes last, so that nothing typed in it can pass for a decision or a date. */
    private static final Pattern ENDING =
            Pattern.compile("(?: Review by (\\d{4}-\\d\\d-\\d\\d)\\.)?(?: Reason: (.+))?", Pattern.DOTALL);

    public Declaration {
        reason = reason == null || reason.isBlank() ? null : reason.strip();
    }

    /** On an assessment. */
    public Declaration(
            SignerRole role, @Nullable Decision decision, @Nullable String reason, @Nullable LocalDate reviewBy) {
        this(role, decision, reason, reviewBy, Paper.ASSESSMENT);
    }

    /** On a letter of authority or a decision sheet, which take no decision. */
    public static Declaration on(Paper paper, SignerRole role, @Nullable String reason) {
        return new Declaration(role, null, reason, null, paper);
    }

    public static Declaration assessor() {
        return new Declaration(SignerRole.ASSESSOR, null, null, null);
    }

    /** PDF/A allows a string 32,767 bytes, and a character takes two. */
    public void requireShortEnough() {
        if (reason != null && reason.length() > LONGEST_REASON) {
            throw new BadInput("The reason has " + English.count(reason.length(), "character")
                    + ", and a signature holds " + English.number(LONGEST_REASON) + ". Shorten it.");
        }
    }

    public String wording() {
        return String.join(" ", sentences());
    }

    public List<String> sentences() {
        return Stream.of(
                        paper.wording(role),
                        decision == null ? null : decision.wording(role),
                        reviewBy == null ? null : "Review by " + reviewBy + ".",
                        reason == null ? null : "Reason: " + reason)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Empty for any other words, such as those typed in another PDF signer. */
    public static Optional<Declaration> parse(SignerRole role, String signed) {
        String wording = signed.startsWith(SigningTerms.EARLIER_OWNER)
                ? SigningTerms.OWNER + signed.substring(SigningTerms.EARLIER_OWNER.length())
                : signed;
        Paper paper = Arrays.stream(Paper.values())
                .filter(candidate -> wording.startsWith(candidate.wording(role)))
                .findFirst()
                .orElse(null);
        if (paper == null) {
            return Optional.empty();
        }
        String rest = wording.substring(paper.wording(role).length());
        Decision decision = Arrays.stream(Decision.values())
                .filter(candidate -> role != SignerRole.OWNER || candidate.role() == role)
                .filter(candidate -> rest.startsWith(" " + candidate.wording(role)))
                .findFirst()
                .orElse(null);
        Matcher ending = ENDING.matcher(
                decision == null ? rest : rest.substring(decision.wording(role).length() + 1));
        if (!ending.matches()) {
            return Optional.empty();
        }
        try {
            LocalDate reviewBy = ending.group(1) == null ? null : LocalDate.parse(ending.group(1));
            return Optional.of(new Declaration(role, decision, ending.group(2), reviewBy, paper));
        } catch (DateTimeParseException noSuchDay) {
            return Optional.empty();
        }
    }
}
