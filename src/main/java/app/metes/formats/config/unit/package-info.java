/** Files in systemd's syntax: services, and Podman's Quadlets. */
@NullMarked
package app.metes.formats.config.unit;

import org.jspecify.annotations.NullMarked;
