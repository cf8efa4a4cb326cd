/** Hosts and ports, singly and as sets with their algebra. Nothing here looks a name up. */
@NullMarked
package app.metes.model.net;

import org.jspecify.annotations.NullMarked;
