/** What the assessment says, as blocks of text that the PDF and the DOCX each set in their own way. */
@NullMarked
package app.metes.report.content;

import org.jspecify.annotations.NullMarked;
