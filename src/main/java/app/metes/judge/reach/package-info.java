/** Routes through several interfaces, and what an option would change. */
@NullMarked
package app.metes.judge.reach;

import org.jspecify.annotations.NullMarked;
