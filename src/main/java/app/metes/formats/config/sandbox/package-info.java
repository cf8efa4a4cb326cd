/** The one neutral description of a sandbox, which every configuration format fills. Each setting knows its origin. */
@NullMarked
package app.metes.formats.config.sandbox;

import org.jspecify.annotations.NullMarked;
