package app.metes.judge.surface;

import app.metes.model.assessment.InterfaceVerdict;
import java.util.List;
import java.util.Map;

/**
 * An interface's verdict, with what the claim can need of it.
 *
 * @param needs the workloads in which it stands so
 */
public record InterfaceResult(InterfaceVerdict verdict, Map<DoorStanding, List<String>> needs) {}
