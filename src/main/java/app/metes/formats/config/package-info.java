/** Configuration files, read alone or together, as interfaces and versions. It uses the model, text and the reader contract. */
@NullMarked
package app.metes.formats.config;

import org.jspecify.annotations.NullMarked;
