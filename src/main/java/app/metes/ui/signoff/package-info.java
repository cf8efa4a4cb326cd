/** Sign off: the real PDF as it stands, what is missing or overclaimed, and everything that is handed over. */
@NullMarked
package app.metes.ui.signoff;

import org.jspecify.annotations.NullMarked;
