/** The window. It acts only through {@code workbench}, with one subpackage for each screen. */
@NullMarked
package app.metes.ui;

import org.jspecify.annotations.NullMarked;
