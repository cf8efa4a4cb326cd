/** Actions that compute and explain an assessment. */
@NullMarked
package app.metes.workbench.assess;

import org.jspecify.annotations.NullMarked;
