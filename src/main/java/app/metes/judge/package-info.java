/** The rules, signals and drift, as pure functions from a snapshot and an evidence lookup to verdicts with reasons. It uses the model, and the formats' list of advisories. */
@NullMarked
package app.metes.judge;

import org.jspecify.annotations.NullMarked;
