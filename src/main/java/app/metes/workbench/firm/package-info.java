/** What a firm sets once for all its engagements. */
@NullMarked
package app.metes.workbench.firm;

import org.jspecify.annotations.NullMarked;
