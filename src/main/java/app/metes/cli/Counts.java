package app.metes.cli;

/** A number with its noun. */
final class Counts {
    private Counts() {}

    static String of(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
