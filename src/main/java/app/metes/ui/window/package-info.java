/** The frame around the screens: header, rail, why pane, status bar, menus and search. */
@NullMarked
package app.metes.ui.window;

import org.jspecify.annotations.NullMarked;
