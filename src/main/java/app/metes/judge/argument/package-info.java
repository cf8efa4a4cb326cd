/** What the claim needs, which needs are met, and the conclusion that follows for each protection and for the whole. */
@NullMarked
package app.metes.judge.argument;

import org.jspecify.annotations.NullMarked;
