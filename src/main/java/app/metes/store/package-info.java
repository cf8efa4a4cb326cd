/**
 * The engagement file: its change log, evidence, caches, filed reports, backups and migrations. It holds the only SQL,
 * and uses the model and its JSON.
 */
@NullMarked
package app.metes.store;

import org.jspecify.annotations.NullMarked;
