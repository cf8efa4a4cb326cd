package app.metes.judge.attempt;

import app.metes.model.fact.Denier;
import app.metes.model.fact.Event;
import app.metes.model.fact.FileFacts;
import app.metes.model.record.Case;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is known of how an attempt that did not get through was stopped, whether it ran now or earlier.
 *
 * @param errno the host's where it gives one, and otherwise the probe's
 * @param denials the host's records of it
 * @param seen what witnesses saw of the fixture
 */
record Refusal(
        Case tested,
        String workload,
        @Nullable String container,
        @Nullable String errno,
        List<Event> denials,
        List<FileFacts> seen,
        boolean masked,
        boolean folderEntered) {

    boolean isBy(Denier denier) {
        return denials.stream().anyMatch(denial -> denial.deniedBy() == denier);
    }

    boolean isByPermission() {
        return "EACCES".equals(errno) || "EPERM".equals(errno);
    }

    boolean isReadOnly() {
        return "EROFS".equals(errno);
    }

    /** What the kernel found, if it got as far as the file. The folder then let the workload in. */
    List<FileFacts> reached() {
        return denials.stream().map(Event::file).filter(Objects::nonNull).toList();
    }
}
