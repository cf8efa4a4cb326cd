/** What counts as a secret, and how it is masked or redacted. It uses only {@code model} and {@code text}. */
@NullMarked
package app.metes.secret;

import org.jspecify.annotations.NullMarked;
