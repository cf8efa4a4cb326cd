/** Sets the content as a tagged PDF/A-3a, with its fonts, its attachments and empty signature fields. */
@NullMarked
package app.metes.report.pdf;

import org.jspecify.annotations.NullMarked;
