/** The assessment as PDF, DOCX, SARIF and CSV. It is given masked records, and reads no evidence itself. */
@NullMarked
package app.metes.report;

import org.jspecify.annotations.NullMarked;
