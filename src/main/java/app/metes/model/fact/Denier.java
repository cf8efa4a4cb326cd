package app.metes.model.fact;

import app.metes.model.Term;

/** What gave a denial, where its own record says so. A bare errno names none. */
public enum Denier implements Term {
    /** AppArmor, SELinux, Landlock or a BPF policy. */
    SECURITY_MODULE,
    SECCOMP,
    FIREWALL,
    /** Also a resolver that blocks a name. */
    PROXY,
    API,
    TOOL_POLICY
}
