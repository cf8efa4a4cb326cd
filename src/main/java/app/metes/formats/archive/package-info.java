/** Walks folders, archives and compressed files within stated limits. Nothing is ever written to disk. */
@NullMarked
package app.metes.formats.archive;

import org.jspecify.annotations.NullMarked;
