/** The effective state: what the host's kernel says of a running sandbox. */
@NullMarked
package app.metes.formats.config.kernel;

import org.jspecify.annotations.NullMarked;
