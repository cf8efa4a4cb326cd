/** What Metes knows before it sees any evidence, read from YAML resources: guidance for each kind, and advisories. */
@NullMarked
package app.metes.guide;

import org.jspecify.annotations.NullMarked;
