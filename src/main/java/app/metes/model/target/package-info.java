/** The things that the rules compare, each parsed once, and the one relation between two of them. */
@NullMarked
package app.metes.model.target;

import org.jspecify.annotations.NullMarked;
