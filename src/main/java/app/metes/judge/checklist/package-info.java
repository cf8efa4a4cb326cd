/** What to look at before signing. Nothing here changes a verdict. */
@NullMarked
package app.metes.judge.checklist;

import org.jspecify.annotations.NullMarked;
