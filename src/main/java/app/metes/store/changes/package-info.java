/**
 * The change log in memory, and all that is derived from it: records, conflicts, undo and history. It does no I/O, and
 * only the store uses it.
 */
@NullMarked
package app.metes.store.changes;

import org.jspecify.annotations.NullMarked;
