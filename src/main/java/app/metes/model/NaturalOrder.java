package app.metes.model;

/** Orders text as people do, with {@code C2} before {@code C10}. */
public final class NaturalOrder {
    private NaturalOrder() {}

    public static int compare(String left, String right) {
        int l = 0;
        int r = 0;
        while (l < left.length() && r < right.length()) {
            int leftDigits = digitsAt(left, l);
            int rightDigits = digitsAt(right, r);
            if (leftDigits > 0 && rightDigits > 0 && leftDigits != rightDigits) {
                return Integer.compare(leftDigits, rightDigits);
            }
            int run = Math.max(1, Math.min(leftDigits, rightDigits));
            for (int i = 0; i < run; i++) {
                int order = Character.compare(left.charAt(l++), right.charAt(r++));
                if (order != 0) {
                    return order;
                }
            }
        }
        return Integer.compare(left.length(), right.length());
    }

    private static int digitsAt(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end - start;
    }
}
