/** One search box for any record, any text in the evidence, and any action. */
@NullMarked
package app.metes.ui.search;

import org.jspecify.annotations.NullMarked;
