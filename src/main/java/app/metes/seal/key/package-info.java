/** Keys, certificates, trust and detached signatures. */
@NullMarked
package app.metes.seal.key;

import org.jspecify.annotations.NullMarked;
