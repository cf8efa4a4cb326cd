/** Actions that write, sign and open documents. */
@NullMarked
package app.metes.workbench.handover;

import org.jspecify.annotations.NullMarked;
