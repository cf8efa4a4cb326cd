/** Readers of AI agents' settings: the tools that they may call, where those can write and connect, and the ways out. */
@NullMarked
package app.metes.formats.agent;

import org.jspecify.annotations.NullMarked;
