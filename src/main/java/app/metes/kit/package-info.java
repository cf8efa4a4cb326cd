/** The case library and the run kit's scripts. It uses the model and the plan's codec. */
@NullMarked
package app.metes.kit;

import org.jspecify.annotations.NullMarked;
