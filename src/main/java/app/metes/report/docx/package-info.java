/** Sets the content as an editable Word document, with real headings, lists and tables. */
@NullMarked
package app.metes.report.docx;

import org.jspecify.annotations.NullMarked;
