package app.metes.evidence;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Remedy;
import app.metes.model.Term;
import app.metes.model.fact.Warning;
import app.metes.model.record.Evidence;
import app.metes.model.record.Source;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What an import is asked, and what it answers. */
public interface Import {
    /**
     * @param revision null for the last, or for a new {@code r1} where there is none
     * @param source null for the workload, or for each file's own folder in a returned run kit
     * @param format null to detect it
     * @param clockOffset seconds to add to the evidence's times
     */
    record Request(
            List<Path> paths,
            @Nullable Key revision,
            @Nullable Source source,
            @Nullable String format,
            double clockOffset,
            @Nullable String zone,
            @Nullable LocalDate date,
            @Nullable Key mapping) {
        public static Request of(List<Path> paths, @Nullable Key revision, @Nullable Source source) {
            return new Request(paths, revision, source, null, 0, null, null, null);
        }
    }

    /** What became of a good file. */
    enum Fate implements Term {
        IMPORTED,
        /** It was there already, and took the format, offset, zone, date or mapping now given. */
        CORRECTED,
        UNCHANGED
    }

    /** @param workloads how many it describes */
    record Item(Evidence evidence, Fate status, long skipped, int workloads, List<Warning> warnings) {}

    /** @param problem names the file and the cause */
    record Refusal(String name, String problem, @Nullable Remedy remedy) {
        public String describe(Function<Remedy, String> wording) {
            return new BadInput(problem, remedy).describe(wording);
        }

        public String message() {
            return describe(Remedy::advice);
        }
    }

    /** @param notices such as that a run kit was recognised, or a link passed over */
    record Result(List<Item> items, List<Refusal> refused, List<String> notices) {
        public boolean changed() {
            return items.stream().anyMatch(item -> item.status() != Fate.UNCHANGED);
        }
    }
}
