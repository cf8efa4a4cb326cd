/** What stands in the claim's way, the conclusion that follows, and what page one must add to it. */
@NullMarked
package app.metes.judge.conclusion;

import org.jspecify.annotations.NullMarked;
