/** What the owner should act on, started from an interface, a crossed case, a signal or a lead. */
@NullMarked
package app.metes.ui.findings;

import org.jspecify.annotations.NullMarked;
