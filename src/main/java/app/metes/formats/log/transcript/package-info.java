/** Agents' transcripts. Each reader only translates its tool's records into calls and answers, which are stated and not observed. */
@NullMarked
package app.metes.formats.log.transcript;

import org.jspecify.annotations.NullMarked;
