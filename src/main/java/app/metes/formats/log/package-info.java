/** Logs, read part by part into events that are never stored. It uses the reader contract in {@code formats}. */
@NullMarked
package app.metes.formats.log;

import org.jspecify.annotations.NullMarked;
