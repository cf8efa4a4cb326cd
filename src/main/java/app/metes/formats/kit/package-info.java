/** The notes that the run kit's own scripts write. */
@NullMarked
package app.metes.formats.kit;

import org.jspecify.annotations.NullMarked;
