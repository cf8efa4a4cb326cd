/** Bringing evidence in, reading it at any line, citing it, and removing it for good. */
@NullMarked
package app.metes.ui.evidence;

import org.jspecify.annotations.NullMarked;
