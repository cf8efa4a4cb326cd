/** nsjail's configuration, in Protocol Buffers' text form or as JSON. */
@NullMarked
package app.metes.formats.config.nsjail;

import org.jspecify.annotations.NullMarked;
