/** Corrects a sandbox's configuration. The readers say which setting opens what, and one table says what shuts the rest. */
@NullMarked
package app.metes.harden;

import org.jspecify.annotations.NullMarked;
