/** Logs of plain lines: system call traces and a proxy's access log. */
@NullMarked
package app.metes.formats.log.lines;

import org.jspecify.annotations.NullMarked;
