/** A signed assessment by itself: reading it, countersigning it, and checking it against today's configuration. */
@NullMarked
package app.metes.ui.document;

import org.jspecify.annotations.NullMarked;
