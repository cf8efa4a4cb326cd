/** The history: who changed what, and when. */
@NullMarked
package app.metes.ui.history;

import org.jspecify.annotations.NullMarked;
