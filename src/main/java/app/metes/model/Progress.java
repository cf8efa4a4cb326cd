package app.metes.model;

/** How long work reports on itself, and learns that it should stop. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (step, fraction) -> {};

    /**
     * May be called from any thread.
     *
     * @param fraction from 0 to 1, or negative where unknown
     * @throws CancellationException when the user has cancelled
     */
    void report(String step, double fraction);
}
