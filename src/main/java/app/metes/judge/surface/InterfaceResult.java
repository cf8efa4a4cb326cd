package app.metes.judge.surface;

import app.metes.model.assessment.InterfaceVerdict;
import java.util.List;
import java.util.Map;

/**
 * An interface's verdict, with the rulings that keep the claim from being supported.
 *
 * @param blocking the workloads of each
 */
public record InterfaceResult(InterfaceVerdict verdict, Map<Ruling, List<String>> blocking) {}
