package app.metes.model.catalogue.guide;

/** A control, section or technique in a published document. */
public record Citable(String document, String section) {
    static final Citable HOST_NAMESPACES = baseline("Host Namespaces");
    static final Citable ADMINISTRATIVE_ACCESS = nist("4.3.1");
    static final Citable TRAFFIC_BETWEEN_CONTAINERS = nist("4.3.3");
    static final Citable MIXED_WORKLOADS = nist("4.3.4");
    static final Citable RUNTIME_FLAWS = nist("4.4.1");
    static final Citable NETWORK_ACCESS = nist("4.4.2");
    static final Citable RUNTIME_CONFIGURATION = nist("4.4.3");
    static final Citable SHARED_KERNEL = nist("4.5.2");
    static final Citable HOST_FILES = nist("4.5.5");
    static final Citable ESCAPE_TO_HOST = attack("T1611");

    static Citable baseline(String control) {
        return new Citable("Pod Security Standards (Baseline)", control);
    }

    static Citable restricted(String control) {
        return new Citable("Pod Security Standards (Restricted)", control);
    }

    /** Numbered as in the editions in which the socket check is 5.31. */
    static Citable cis(String check) {
        return new Citable("CIS Docker Benchmark", check);
    }

    static Citable nist(String section) {
        return new Citable("NIST SP 800-190", section);
    }

    static Citable attack(String technique) {
        return new Citable("MITRE ATT&CK", technique);
    }

    /** Such as "NIST SP 800-190: 4.4.3". */
    @Override
    public String toString() {
        return document + ": " + section;
    }
}
