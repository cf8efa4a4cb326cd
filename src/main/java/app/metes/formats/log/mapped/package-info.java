/** Any other JSON-lines or CSV log, read through a mapping of its columns that the user makes once. */
@NullMarked
package app.metes.formats.log.mapped;

import org.jspecify.annotations.NullMarked;
