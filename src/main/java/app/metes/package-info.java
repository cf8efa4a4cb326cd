/** The program's entry point, which chooses between the two fronts. */
@NullMarked
package app.metes;

import org.jspecify.annotations.NullMarked;
