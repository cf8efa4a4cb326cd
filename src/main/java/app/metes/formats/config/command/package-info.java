/** Command lines that start a sandbox, as people paste them or keep them in scripts. Nothing is ever run or expanded. */
@NullMarked
package app.metes.formats.config.command;

import org.jspecify.annotations.NullMarked;
