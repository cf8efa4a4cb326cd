/** The state and status of each interface, and the inputs that they rest on. */
@NullMarked
package app.metes.judge.surface;

import org.jspecify.annotations.NullMarked;
