package app.metes.formats.config.sandbox;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a user picks to assess: a container, a service, or a pod with its containers.
 *
 * @param name null where the file speaks of whatever is assessed
 */
public record Workload(@Nullable String name, List<Sandbox> parts) {}
