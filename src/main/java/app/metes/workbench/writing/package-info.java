/** What helps an assessor to write: spelling, edited screenshots, and provenance for many files at once. */
@NullMarked
package app.metes.workbench.writing;

import org.jspecify.annotations.NullMarked;
