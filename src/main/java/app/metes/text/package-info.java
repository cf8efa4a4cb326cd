/** Bytes to text, and text to trees that know where each value stands, within stated limits. It uses only the model. */
@NullMarked
package app.metes.text;

import org.jspecify.annotations.NullMarked;
