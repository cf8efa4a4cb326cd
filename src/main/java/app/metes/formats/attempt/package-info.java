/** Readers of attempts: probe results, and test reports whose tests name a case. */
@NullMarked
package app.metes.formats.attempt;

import org.jspecify.annotations.NullMarked;
