/** The overview: the conclusion, the four inputs, and what stands in the way. */
@NullMarked
package app.metes.ui.overview;

import org.jspecify.annotations.NullMarked;
