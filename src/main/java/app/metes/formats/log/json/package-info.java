/** Logs whose records are JSON objects: one a line, pretty-printed one after another, or in an array. */
@NullMarked
package app.metes.formats.log.json;

import org.jspecify.annotations.NullMarked;
