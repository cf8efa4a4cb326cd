/** Actions that write and check bundles. */
@NullMarked
package app.metes.workbench.bundle;

import org.jspecify.annotations.NullMarked;
