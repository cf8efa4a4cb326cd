/** Actions that change records. */
@NullMarked
package app.metes.workbench.edit;

import org.jspecify.annotations.NullMarked;
