package app.metes.model.fact;

import app.metes.model.Term;

/** Something that a log record names. */
public record Resource(Type type, String name) {
    public enum Type implements Term {
        /** Absolute and normalised; a Unix socket too. */
        PATH,
        /** A relative or base name whose directory is unknown. It makes only a weak match. */
        BASE_NAME,
        /** {@code 192.0.2.1:443} or {@code [2001:db8::1]:443}, or without the port where there is none. */
        ADDRESS,
        /** A host name in lower case, with {@code :port} where known. */
        HOST,
        /** {@code verb/resource[/subresource]}, such as {@code create/pods/exec}. */
        API,
        /** A whole URL or request path. */
        URL,
        TOOL,
        SYSCALL
    }
}
