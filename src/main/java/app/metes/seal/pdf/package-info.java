/** Signing a PDF, and checking what was signed. */
@NullMarked
package app.metes.seal.pdf;

import org.jspecify.annotations.NullMarked;
