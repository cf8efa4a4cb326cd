/** What people state: one record type for each item of the method. Only a key is required, since work in progress is incomplete. */
@NullMarked
package app.metes.model.record;

import org.jspecify.annotations.NullMarked;
