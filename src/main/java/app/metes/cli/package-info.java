/** The command line: one picocli class for each command. It acts only through the workbench. */
@NullMarked
package app.metes.cli;

import org.jspecify.annotations.NullMarked;
