/** Keys, signatures, bundles and their verification. The cryptography is the platform's and Bouncy Castle's. */
@NullMarked
package app.metes.seal;

import org.jspecify.annotations.NullMarked;
