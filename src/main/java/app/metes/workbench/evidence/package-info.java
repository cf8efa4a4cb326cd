/** Actions that import, correct, show and search evidence. */
@NullMarked
package app.metes.workbench.evidence;

import org.jspecify.annotations.NullMarked;
