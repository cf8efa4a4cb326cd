package app.metes.judge.basis;

import app.metes.model.assessment.LeadVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.target.Scope;
import java.util.Set;

/**
 * A sign of a crossing. Until it is reviewed, no door that it contradicts is held or closed.
 *
 * @param contradicts empty where it is known to be someone else's doing
 * @param scope the workloads whose doing it may be
 */
public record Sign(LeadVerdict lead, Set<InterfaceKey> contradicts, Scope scope) {}
