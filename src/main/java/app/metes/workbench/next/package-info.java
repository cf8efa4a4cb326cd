/** Where an engagement stands in the method, and so what to do next. */
@NullMarked
package app.metes.workbench.next;

import org.jspecify.annotations.NullMarked;
