/** What is being asked and on what terms: the frame, the threat model, revisions, authorities and policy. */
@NullMarked
package app.metes.ui.frame;

import org.jspecify.annotations.NullMarked;
