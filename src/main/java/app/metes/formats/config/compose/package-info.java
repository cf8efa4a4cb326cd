/** Files that declare Docker containers for developers: Compose and devcontainer.json. */
@NullMarked
package app.metes.formats.config.compose;

import org.jspecify.annotations.NullMarked;
