/** Docker and the engines that speak like it: their options, their defaults, and what inspect, info and version print. */
@NullMarked
package app.metes.formats.config.docker;

import org.jspecify.annotations.NullMarked;
