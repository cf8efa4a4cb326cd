/** Published flaws in isolation components: OSV records that a user imports, and a small dated list that is built in. */
@NullMarked
package app.metes.formats.advisory;

import org.jspecify.annotations.NullMarked;
