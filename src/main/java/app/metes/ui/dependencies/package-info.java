/** Evidence that someone else must supply, and what cannot be concluded until they do. */
@NullMarked
package app.metes.ui.dependencies;

import org.jspecify.annotations.NullMarked;
