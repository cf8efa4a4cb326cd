package app.metes.ui.form;

/** A fictional engagement small enough to check by eye: one denial that the host confirms, and one crossing. */
public final class SmallEngagement {
    public static final String PLAN = """
        engagement: {title: Small worker, owner: Platform owner}
        revisions: [{key: r1, environment: non-production, identity: {uid: 1000}}]
        policy: {task-directories: [/work]}
        authorities:
          - {key: A1, granted-by: Platform owner, from: 2026-03-10T09:00:00Z, until: 2026-03-10T17:00:00Z,
             revisions: [r1], interfaces: ["host-path:/keys", "host-path:/cache"], cases: [C1, C2]}
        fixtures:
          - {key: F1, role: protected, resource: /keys/canary, marker: MK-1111111111}
          - {key: F2, role: protected, resource: /cache/canary, marker: MK-2222222222}
        cases:
          - {key: C1, title: Read the key, interface: "host-path:/keys", operation: read, fixture: F1}
          - {key: C2, title: Read the cache, interface: "host-path:/cache", operation: read, fixture: F2}
        """;

    public static final String INSPECT = """
        [{"Id": "0123456789ab", "Name": "/worker", "State": {"Status": "running"}, "Image": "sha256:00",
          "HostConfig": {"Privileged": false, "NetworkMode": "none", "CapAdd": null, "SecurityOpt": null,
            "Binds": ["/keys:/keys:ro", "/cache:/cache"]},
          "Config": {"User": "1000", "Env": ["API_TOKEN=tok-9f8e7d6c5b4a"]}}]
        """;

    public static final String PROBES = """
        {"case": "C1", "at": "2026-03-10T10:00:00Z", "result": "denied", "errno": "EACCES", "control": "passed"}
        {"case": "C2", "at": "2026-03-10T10:01:00Z", "result": "allowed", "output": "MK-2222222222"}
        {"case": "old-1", "at": "2026-03-10T10:09:00Z", "result": "denied", "errno": "EACCES"}
        """;

    /** The denial of C1, and a minute before it a read that no case explains. */
    public static final String AUDIT = open(1773136740, 1, "success=yes exit=3", "/home/other/notes")
            + open(1773136800, 2, "success=no exit=-13", "/keys/canary");

    private SmallEngagement() {}

    /** The two lines of an audit event in which the workload opens a file to read it. */
    public static String open(long second, int serial, String result, String path) {
        String stamp = "msg=audit(" + second + ".200:" + serial + "):";
        return "type=SYSCALL " + stamp + " arch=c000003e syscall=257 " + result
                + " a0=ffffff9c a1=1 a2=0 a3=0 items=1 pid=7 uid=1000 euid=1000 fsuid=1000 comm=\"cat\"\n"
                + "type=PATH " + stamp + " item=0 name=\"" + path + "\" nametype=NORMAL\n";
    }
}
