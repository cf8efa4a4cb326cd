/** The contracts that every format implements, and the views of a file that it is given. */
@NullMarked
package app.metes.formats.spi;

import org.jspecify.annotations.NullMarked;
