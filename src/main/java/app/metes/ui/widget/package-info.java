/** Small controls that give every screen the same look. They know nothing of the open engagement. */
@NullMarked
package app.metes.ui.widget;

import org.jspecify.annotations.NullMarked;
