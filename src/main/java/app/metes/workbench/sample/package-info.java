/** The fictional engagements that ship with Metes. */
@NullMarked
package app.metes.workbench.sample;

import org.jspecify.annotations.NullMarked;
