package app.metes.formats.config.sandbox;

import java.util.List;

/** The system-call filter that a sandbox asks for. */
public sealed interface Seccomp {
    record Off() implements Seccomp {}

    record RuntimeDefault() implements Seccomp {}

    /** A profile in another file. */
    record Named(String path) implements Seccomp {}

    /** @param rules those that let a call through */
    record Profile(boolean allowsByDefault, List<Rule> rules) implements Seccomp {}

    /**
     * @param barsUserNamespaces whether its argument mask keeps out {@code CLONE_NEWUSER}
     * @param needs capabilities without which the rule is left out of the filter
     * @param unless capabilities with which it is left out
     */
    record Rule(String call, boolean barsUserNamespaces, List<String> needs, List<String> unless, Origin origin) {}
}
