package app.metes.judge;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.PosixPaths;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.record.Case;
import app.metes.model.record.Evidence;
import java.util.Set;
import java.util.stream.Stream;

/** The engagement's own files among the evidence, in which markers and the names of fixtures belong. */
record OwnFiles(AssessedRevision assessed) {
    private static final Set<String> KIT_SCRIPTS = Set.of("setup.sh", "witness.sh", "cleanup.sh", "run.sh", "cycle.sh");

    /** Every script of the kit sets this variable in its first lines. */
    private static final String KIT_HEADER = "authority_times=";

    /** A marker belongs in the plan's own files, in the kit's host-side scripts and in what those print. */
    boolean mayHoldMarker(AssessedRevision.Item item, long line) {
        Reading reading = item.reading();
        if (item.evidence().format().equals(Evidence.ATTACHMENT)) {
            return KIT_SCRIPTS.contains(nameOf(item))
                    ? isScript(item)
                    : isStructured(item) && hasField(excerpt(item, Place.atLine(line)), "marker");
        }
        return item.evidence().fromHost()
                && (!reading.hostSteps().isEmpty() || !reading.probes().isEmpty())
                && reading.probes().stream().allMatch(probe -> probe.result() == null);
    }

    /** So does a fixture's name. It is also expected in the kit's other files, and in an earlier test that a reviewer has read. */
    boolean mayName(AssessedRevision.Item item, long line) {
        boolean reliedOn = assessed.records().cases().stream()
                .map(Case::reliesOn)
                .anyMatch(reliance -> reliance != null
                        && reliance.evidence() != null
                        && item.evidence().isCalled(reliance.evidence()));
        return reliedOn
                || isScript(item)
                || (isStructured(item) && hasField(excerpt(item, Place.atLine(line)), "resource"));
    }

    private boolean isScript(AssessedRevision.Item item) {
        return nameOf(item).endsWith(".sh")
                && excerpt(item, new Place(1, 10, null)).contains(KIT_HEADER);
    }

    private static boolean isStructured(AssessedRevision.Item item) {
        return Stream.of(".yaml", ".yml", ".json").anyMatch(nameOf(item)::endsWith);
    }

    private static boolean hasField(String line, String name) {
        return line.replace("\"", "").replace(" ", "").contains(name + ":");
    }

    private String excerpt(AssessedRevision.Item item, Place place) {
        return assessed.lookup().excerpt(item.evidence(), place);
    }

    private static String nameOf(AssessedRevision.Item item) {
        return PosixPaths.baseName(item.evidence().name());
    }
}
