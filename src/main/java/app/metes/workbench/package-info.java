/** The open engagement, and what every action shares. Each subpackage holds the actions of one task. */
@NullMarked
package app.metes.workbench;

import org.jspecify.annotations.NullMarked;
