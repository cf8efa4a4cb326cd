/** What follows from records and facts: verdicts with their reasons. Component names are the public JSON field names. */
@NullMarked
package app.metes.model.assessment;

import org.jspecify.annotations.NullMarked;
