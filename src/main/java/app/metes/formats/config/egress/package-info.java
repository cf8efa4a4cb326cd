/**
 * One model of what may leave a workload, and the readers of firewalls and proxies. A reader translates its rules into
 * chains, and only {@code EgressAnalysis} says what they add up to.
 */
@NullMarked
package app.metes.formats.config.egress;

import org.jspecify.annotations.NullMarked;
