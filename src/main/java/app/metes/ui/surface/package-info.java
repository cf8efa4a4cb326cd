/** The surface: every interface found, and how each is mapped to the authority and the claim. */
@NullMarked
package app.metes.ui.surface;

import org.jspecify.annotations.NullMarked;
