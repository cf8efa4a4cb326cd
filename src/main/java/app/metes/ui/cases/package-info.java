/** The cases and their fixtures, and each attempt beside what the host saw of it. */
@NullMarked
package app.metes.ui.cases;

import org.jspecify.annotations.NullMarked;
