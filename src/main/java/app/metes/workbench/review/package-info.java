/** The reviewer's round trip: the queue, comments, and signed replies. */
@NullMarked
package app.metes.workbench.review;

import org.jspecify.annotations.NullMarked;
