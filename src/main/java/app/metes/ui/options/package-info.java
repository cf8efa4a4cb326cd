/** Ways to reach the same intended outcome, compared side by side and never scored. */
@NullMarked
package app.metes.ui.options;

import org.jspecify.annotations.NullMarked;
