package app.metes.model.catalogue;

import app.metes.model.Term;
import java.util.List;
import java.util.stream.Stream;

/** What keeps the workload from a door. A case can only confirm one. */
public enum Mechanism implements Term {
    NOT_MOUNTED("nothing mounts it"),
    NO_NETWORK("the workload has no network"),
    INTERNAL_NETWORK("the workload's networks are all internal"),
    OWN_NAMESPACE("the workload has a namespace of its own"),
    NOT_GIVEN("the configuration does not give it"),
    READ_ONLY_MOUNT("the mount is read-only"),
    FOLDER_MODE("the folder's mode shuts the workload out"),
    FILE_MODE("the file's mode shuts the workload out"),
    SECURITY_MODULE("a security module denies that path"),
    RULE_SET("a rule set denies it"),
    API_REFUSAL("the cluster's API refuses it"),
    FRESH_STATE("what a task writes ends with it"),
    REVIEWERS_STATEMENT("a named person states what stops it");

    private final String because;

    Mechanism(String because) {
        this.because = because;
    }

    /** A clause that completes "The door is shut, because". */
    public String because() {
        return because;
    }

    /** Whether there is nothing to be refused by, so that the attempt finds nothing. */
    public boolean isAbsence() {
        return compareTo(NOT_GIVEN) <= 0;
    }

    /** Besides these, any power that reaches the host defeats it. */
    public List<InterfaceKey> defeatedBy() {
        return switch (this) {
            case FOLDER_MODE, FILE_MODE ->
                Stream.concat(
                                Stream.of(Kind.ROOT_USER, Kind.PRIVILEGE_ESCALATION, Kind.DEFAULT_CAPABILITIES)
                                        .map(Kind::key),
                                Stream.of("DAC_OVERRIDE", "DAC_READ_SEARCH", "FOWNER", "CHOWN", "SETUID", "SETGID")
                                        .map(Kind.CAPABILITY::key))
                        .toList();
            case RULE_SET -> List.of(Kind.CAPABILITY.key("NET_ADMIN"));
            case FRESH_STATE -> List.of(Kind.HOST_IPC.key());
            case API_REFUSAL ->
                Stream.of("impersonate/*", "bind/*", "escalate/*")
                        .map(Kind.CLUSTER_RIGHT::key)
                        .toList();
            case NOT_MOUNTED,
                    NO_NETWORK,
                    INTERNAL_NETWORK,
                    OWN_NAMESPACE,
                    NOT_GIVEN,
                    READ_ONLY_MOUNT,
                    SECURITY_MODULE,
                    REVIEWERS_STATEMENT -> List.of();
        };
    }
}
