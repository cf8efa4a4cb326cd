/** What changed since an earlier revision or a signed assessment. */
@NullMarked
package app.metes.judge.drift;

import org.jspecify.annotations.NullMarked;
