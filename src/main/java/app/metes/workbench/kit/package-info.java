/** Actions that propose cases and write the run kit. */
@NullMarked
package app.metes.workbench.kit;

import org.jspecify.annotations.NullMarked;
