/** The list of formats that say what was tried, seen or found: probes, surveys, agents' settings and other tools' results. */
@NullMarked
package app.metes.formats.survey;

import org.jspecify.annotations.NullMarked;
