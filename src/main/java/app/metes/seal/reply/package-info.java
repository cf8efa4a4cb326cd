/** A reviewer's signed reply, and the zip in which it travels. */
@NullMarked
package app.metes.seal.reply;

import org.jspecify.annotations.NullMarked;
