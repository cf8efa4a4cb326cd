/** The review queue, comments, and the sheets that write and merge a reply. */
@NullMarked
package app.metes.ui.review;

import org.jspecify.annotations.NullMarked;
