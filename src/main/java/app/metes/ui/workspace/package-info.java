/** What every screen shares: the open engagement, background work, navigation and the user's settings. */
@NullMarked
package app.metes.ui.workspace;

import org.jspecify.annotations.NullMarked;
