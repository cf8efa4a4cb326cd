/** The disagreement log: two positions side by side, and how the difference was resolved. */
@NullMarked
package app.metes.ui.disagreements;

import org.jspecify.annotations.NullMarked;
