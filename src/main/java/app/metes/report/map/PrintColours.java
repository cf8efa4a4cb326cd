package app.metes.report.map;

import org.jspecify.annotations.Nullable;

/** The printed colours, with a firm's own in place of the accent. */
public record PrintColours(int accent) {
    public static final PrintColours USUAL = new PrintColours(Ink.ACCENT.printed());

    /** At this luminance a colour has the contrast of 4.5 to 1 with white that WCAG asks of text. */
    private static final double LIGHTEST = 1.05 / 4.5 - 0.05;

    /** @param colour such as {@code #1d4a73}; one that is too light to read on white is darkened */
    public static PrintColours of(@Nullable String colour) {
        if (colour == null) {
            return USUAL;
        }
        int rgb = Integer.parseInt(colour.substring(1), 16);
        while (luminance(rgb) > LIGHTEST) {
            rgb = mixed(rgb, 0, 0.05);
        }
        return new PrintColours(rgb);
    }

    /** As 0xRRGGBB. */
    public int of(Ink ink) {
        return switch (ink) {
            case ACCENT -> accent;
            case ACCENT_WASH -> wash(Ink.ACCENT);
            default -> ink.printed();
        };
    }

    /** A pale ground on which the ink can be read. */
    public int wash(Ink ink) {
        return mixed(of(ink), Ink.PAPER.printed(), 0.92);
    }

    private static int mixed(int rgb, int other, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) ((rgb >> shift & 255) * (1 - share) + (other >> shift & 255) * share) << shift;
        }
        return mixed;
    }

    private static double luminance(int rgb) {
        return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8 & 255) + 0.0722 * linear(rgb & 255);
    }

    private static double linear(int channel) {
        return Math.pow((channel / 255.0 + 0.055) / 1.055, 2.4);
    }
}
