/** The vocabulary of an assessment, as records and sealed types. It does no I/O and uses no other package. */
@NullMarked
package app.metes.model;

import org.jspecify.annotations.NullMarked;
