/** The bundle as a signed BagIt bag. */
@NullMarked
package app.metes.seal.bag;

import org.jspecify.annotations.NullMarked;
