package app.metes.bench;

import java.util.Locale;

/** One comparison. Its goal is the most that the ratio may be; with none, it is there for scale. */
record Row(String work, double ours, String peer, double theirs, String unit, double goal) {
    static final String HEADING = "| Work | Metes | Against | Ratio | Goal |\n| --- | --- | --- | --- | --- |";
    static final double NO_GOAL = 0;

    @Override
    public String toString() {
        double ratio = ours / theirs;
        String verdict = goal == NO_GOAL ? "" : goal + (ratio <= goal ? ", met" : ", **missed**");
        return String.format(
                Locale.ROOT,
                "| %s | %s | %s: %s | %.2f | %s |",
                work,
                amount(ours),
                peer,
                amount(theirs),
                ratio,
                verdict);
    }

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    private String amount(double value) {
        return String.format(Locale.ROOT, unit.equals("s") ? "%.2f %s" : "%.0f %s", value, unit);
    }
}
