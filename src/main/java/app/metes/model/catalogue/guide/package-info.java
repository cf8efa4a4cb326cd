/** Plain-language guidance for each built-in kind of interface. It uses only the catalogue. */
@NullMarked
package app.metes.model.catalogue.guide;

import org.jspecify.annotations.NullMarked;
