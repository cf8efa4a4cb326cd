/** The outcome of each attempt and case. */
@NullMarked
package app.metes.judge.attempt;

import org.jspecify.annotations.NullMarked;
