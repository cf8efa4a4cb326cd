/** What evidence states: the facts and events that readers yield, each with its place in the file. */
@NullMarked
package app.metes.model.fact;

import org.jspecify.annotations.NullMarked;
