package app.metes.judge.reach;

import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Reach;
import app.metes.model.fact.State;
import java.util.List;
import java.util.Objects;

/**
 * One interface that is exposed to one workload.
 *
 * @param workload empty where the evidence names none
 */
record Exposure(InterfaceKey key, String workload, Status status, Reach reach, boolean writable) {
    static List<Exposure> all(List<InterfaceVerdict> interfaces, List<String> workloads) {
        return interfaces.stream()
                .filter(verdict -> verdict.state() == State.EXPOSED)
                .flatMap(verdict -> verdict.in(workloads.isEmpty() ? List.of("") : workloads).stream()
                        .filter(there -> there.state() == State.EXPOSED)
                        .map(there -> of(verdict, there, there.name(), there.status())))
                .toList();
    }

    static Exposure of(InterfaceVerdict verdict, InterfaceVerdict.InWorkload there, String workload, Status status) {
        Reach reach = Objects.equals(there.readOnly(), verdict.readOnly())
                ? verdict.reach()
                : Reach.of(verdict.key(), verdict.surface(), there.readOnly());
        return new Exposure(verdict.key(), workload, status, reach, !Boolean.TRUE.equals(there.readOnly()));
    }
}
