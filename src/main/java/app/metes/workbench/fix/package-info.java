/** The corrected configuration, and the verdict that it would get. */
@NullMarked
package app.metes.workbench.fix;

import org.jspecify.annotations.NullMarked;
