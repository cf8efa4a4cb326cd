/** What PDF and DOCX both need: typefaces, safe characters and the finished document. */
@NullMarked
package app.metes.report.print;

import org.jspecify.annotations.NullMarked;
