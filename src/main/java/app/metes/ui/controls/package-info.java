/** The review of the six controls, and the approval of each tool that an agent may call. */
@NullMarked
package app.metes.ui.controls;

import org.jspecify.annotations.NullMarked;
