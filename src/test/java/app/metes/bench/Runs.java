package app.metes.bench;

import java.util.Locale;
import java.util.stream.DoubleStream;

/** Several measurements of one thing. */
record Runs(double median, double least, double most) {
    static Runs of(double... values) {
        double[] sorted = DoubleStream.of(values).sorted().toArray();
        return new Runs(sorted[sorted.length / 2], sorted[0], sorted[sorted.length - 1]);
    }

    String in(String unit) {
        String number = unit.equals("s") ? "%.2f" : "%.0f";
        String range = least == most ? "" : " (" + number + "–" + number + ")";
        return String.format(Locale.ROOT, number + " " + unit + range, median, least, most);
    }
}
