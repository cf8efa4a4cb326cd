/** The catalogue's checks, written once against the neutral description of a sandbox. */
@NullMarked
package app.metes.formats.config.check;

import org.jspecify.annotations.NullMarked;
