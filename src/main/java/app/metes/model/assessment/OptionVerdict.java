package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import java.util.List;

/**
 * What an option's proposed configuration would change. It is a review of that configuration, and no test.
 *
 * @param closes exposed now, and closed for every workload there
 * @param narrows still exposed there, but for fewer workloads or only for reading
 * @param opens exposed there, where it is not now: at all, for some workload, or for writing
 * @param unsettled exposed or closed now, and the proposed files do not tell
 * @param rerun the cases whose results would no longer describe the environment
 * @param missingWorkloads those that the proposed files do not describe, which are taken to stay as they are
 */
public record OptionVerdict(
        Key key,
        Key revision,
        List<InterfaceKey> closes,
        List<InterfaceKey> narrows,
        List<InterfaceKey> opens,
        List<InterfaceKey> unsettled,
        List<Route> routesCut,
        List<Route> routesOpened,
        List<Key> rerun,
        List<String> missingWorkloads) {}
