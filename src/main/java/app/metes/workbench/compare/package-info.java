/** What changed between two issues of a report. */
@NullMarked
package app.metes.workbench.compare;

import org.jspecify.annotations.NullMarked;
