/** The evidence bundle: writing one, and opening one read-only with its verification. */
@NullMarked
package app.metes.ui.bundle;

import org.jspecify.annotations.NullMarked;
