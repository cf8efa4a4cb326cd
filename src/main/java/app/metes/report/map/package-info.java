/** The boundary map as plain figures, which the window and the PDF each draw. It uses only the model. */
@NullMarked
package app.metes.report.map;

import org.jspecify.annotations.NullMarked;
