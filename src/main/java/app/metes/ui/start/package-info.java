/** What the window shows before an engagement is open. */
@NullMarked
package app.metes.ui.start;

import org.jspecify.annotations.NullMarked;
