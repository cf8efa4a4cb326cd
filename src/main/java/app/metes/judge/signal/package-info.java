/** Reads a log for the six signals in one pass, in memory that does not grow with it. It uses the model and the matching of names. */
@NullMarked
package app.metes.judge.signal;

import org.jspecify.annotations.NullMarked;
