/** Services that start Docker containers from settings of their own: Amazon ECS and GitLab's runner. */
@NullMarked
package app.metes.formats.config.hosted;

import org.jspecify.annotations.NullMarked;
