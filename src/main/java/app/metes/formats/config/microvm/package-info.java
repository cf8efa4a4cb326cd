/** The configuration of microVMs. What happens inside the guest is the guest's own affair, and is left out. */
@NullMarked
package app.metes.formats.config.microvm;

import org.jspecify.annotations.NullMarked;
