/**
 * The reader contract: recognise a file, then yield its facts and events, each with its place. It uses the model, text
 * and plan.
 */
@NullMarked
package app.metes.formats;

import org.jspecify.annotations.NullMarked;
