/** The boundary map, drawn from the same layout as the PDF's. */
@NullMarked
package app.metes.ui.map;

import org.jspecify.annotations.NullMarked;
