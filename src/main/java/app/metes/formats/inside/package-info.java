/** Readers of what is in effect inside a sandbox. Seen from there, an interface can be exposed but never closed. */
@NullMarked
package app.metes.formats.inside;

import org.jspecify.annotations.NullMarked;
