/** Keys, signatures and trust, as the sign-off screen, a signed PDF and a bundle all show them. */
@NullMarked
package app.metes.ui.signing;

import org.jspecify.annotations.NullMarked;
