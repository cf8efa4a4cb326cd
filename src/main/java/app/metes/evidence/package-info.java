/** Stored files and logs, their index and the answer cache. It joins formats, store and judge. */
@NullMarked
package app.metes.evidence;

import org.jspecify.annotations.NullMarked;
