package app.metes.report.print;

import java.util.List;

/**
 * A finished document.
 *
 * @param warnings about fonts and images, for the author to see before signing
 */
public record Rendered(byte[] bytes, List<String> warnings) {}
