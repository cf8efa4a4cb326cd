/** Looking after the engagement file: merging, copying, checking, recovering, and removing things for good. */
@NullMarked
package app.metes.ui.upkeep;

import org.jspecify.annotations.NullMarked;
