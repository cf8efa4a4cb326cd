/** Readers of other tools' results. They yield leads for a reviewer, and never an interface or a verdict. */
@NullMarked
package app.metes.formats.scan;

import org.jspecify.annotations.NullMarked;
