/** The kinds of runtime interface and the keys that name them. */
@NullMarked
package app.metes.model.catalogue;

import org.jspecify.annotations.NullMarked;
