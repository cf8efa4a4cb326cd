/** The steps that remove an obstacle, each started from anywhere and done on its own screen. */
@NullMarked
package app.metes.ui.step;

import org.jspecify.annotations.NullMarked;
