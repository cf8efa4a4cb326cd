/** Takes off what container runtimes, the journal and log shippers put round a record, once for every log reader. */
@NullMarked
package app.metes.formats.log.wrapped;

import org.jspecify.annotations.NullMarked;
