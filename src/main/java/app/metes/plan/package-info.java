/** The one codec between records and YAML or JSON, with its error messages. It uses only the model and text. */
@NullMarked
package app.metes.plan;

import org.jspecify.annotations.NullMarked;
