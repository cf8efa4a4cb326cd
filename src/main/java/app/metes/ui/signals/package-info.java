/** What the logs and other tools raise for review: the six signals, leads, and the timeline of events. */
@NullMarked
package app.metes.ui.signals;

import org.jspecify.annotations.NullMarked;
