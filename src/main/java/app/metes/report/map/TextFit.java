package app.metes.report.map;

/** Shortens text to a width, by a generous estimate that holds for the usual sans-serif faces. */
final class TextFit {
    private TextFit() {}

    static double width(String text, double size) {
        return text.codePoints().mapToDouble(TextFit::advance).sum() * size;
    }

    /** Takes from the middle, since both ends of a path tell it from its neighbours. */
    static String shorten(String text, double size, double space) {
        if (width(text, size) <= space) {
            return text;
        }
        int[] characters = text.codePoints().toArray();
        int head = 0;
        int tail = 0;
        double left = space / size - 1;
        while (true) {
            boolean fromHead = head <= tail;
            left -= advance(characters[fromHead ? head : characters.length - 1 - tail]);
            if (left < 0) {
                return new String(characters, 0, head) + "…" + new String(characters, characters.length - tail, tail);
            }
            if (fromHead) {
                head++;
            } else {
                tail++;
            }
        }
    }

    private static double advance(int character) {
        if ("iljI.,:;'|! ·".indexOf(character) >= 0) {
            return 0.28;
        }
        if ("ftr/-()[]".indexOf(character) >= 0) {
            return 0.39;
        }
        if ("mwMW@%".indexOf(character) >= 0) {
            return 0.9;
        }
        if (character > 0x2000) {
            return 1;
        }
        return Character.isUpperCase(character) || character > 0x370 ? 0.69 : 0.57;
    }
}
