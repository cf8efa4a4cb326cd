/** The report's blocks as a web page. */
@NullMarked
package app.metes.report.html;

import org.jspecify.annotations.NullMarked;
