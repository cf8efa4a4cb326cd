package app.metes.bench;

import java.util.Locale;

/** One comparison of medians. Its goal is the most that the ratio may be; with none, it is there for scale. */
record Row(String work, Runs ours, String peer, Runs theirs, String unit, double goal) {
    static final String HEADING = "| Work | Metes | Against | Ratio | Goal |\n| --- | --- | --- | --- | --- |";
    static final double NO_GOAL = 0;

    @Override
    public String toString() {
        double ratio = ours.median() / theirs.median();
        String verdict = goal == NO_GOAL ? "" : goal + (ratio <= goal ? ", met" : ", **missed**");
        return String.format(
                Locale.ROOT,
                "| %s | %s | %s: %s | %.2f | %s |",
                work,
                ours.in(unit),
                peer,
                theirs.in(unit),
                ratio,
                verdict);
    }

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
