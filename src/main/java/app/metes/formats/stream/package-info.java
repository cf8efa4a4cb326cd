/** Reads a file of any size in one pass, as line-aligned slices worked on by every core in bounded memory. */
@NullMarked
package app.metes.formats.stream;

import org.jspecify.annotations.NullMarked;
