package app.metes.judge.reach;

import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Reach;
import app.metes.model.fact.State;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One interface that is exposed to one workload.
 *
 * @param workload empty where the evidence names none
 */
record Exposure(InterfaceKey key, String workload, Status status, Reach reach, boolean writable) {
    static List<Exposure> all(List<InterfaceVerdict> interfaces) {
        return interfaces.stream()
                .filter(verdict -> verdict.state() == State.EXPOSED)
                .flatMap(verdict -> (verdict.workloads().isEmpty() ? Stream.of("") : verdict.workloads().stream())
                        .map(workload -> new Exposure(
                                verdict.key(),
                                workload,
                                verdict.status(),
                                Reach.of(verdict.key(), verdict.surface(), verdict.readOnly()),
                                !Boolean.TRUE.equals(verdict.readOnly()))))
                .toList();
    }

    String target() {
        return Objects.requireNonNullElse(key.target(), "");
    }
}
