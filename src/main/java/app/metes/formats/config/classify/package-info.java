/** What a host path, a variable, a capability or a runtime's name means, whichever file it was found in. */
@NullMarked
package app.metes.formats.config.classify;

import org.jspecify.annotations.NullMarked;
