/** Actions that merge, copy, purge and rescue an engagement file. */
@NullMarked
package app.metes.workbench.upkeep;

import org.jspecify.annotations.NullMarked;
