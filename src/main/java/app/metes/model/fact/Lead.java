package app.metes.model.fact;

import org.jspecify.annotations.Nullable;

/**
 * Another tool's result, for a reviewer to turn into a finding or dismiss.
 *
 * @param rule the tool's own name for the check or vulnerability
 * @param severity in the tool's own word, lower case
 * @param subject the package, file, port or object that it concerns
 */
public record Lead(
        String tool,
        String rule,
        String title,
        @Nullable String severity,
        @Nullable String subject,
        @Nullable String detail,
        Place place) {}
