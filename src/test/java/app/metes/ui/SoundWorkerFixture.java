package app.metes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Obstacle;
import app.metes.model.record.Source;
import app.metes.ui.form.SmallEngagement;
import app.metes.ui.workspace.ScreenId;
import app.metes.workbench.edit.ApplyPlan;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Hyperlink;

/** A window on a fictional worker that passes, by one folder whose mode C1 confirms. Each test spoils it in one way. */
public abstract class SoundWorkerFixture extends SiteFixture {
    protected static final String KEYS = "\"/keys:/keys:ro\"";

    private static final String PLAN = """
        engagement: {title: Worker, claim: The worker reaches nothing beyond its task., owner: Platform owner}
        threat-model: {starting-influence: Runs any code, protected-effect: Host files, stopping-rule: First marker}
        revisions: [{key: r1, environment: non-production, identity: {uid: 1000}, versions: {kernel: 8.0.0, runc: 1.9.0}}]
        authorities:
          - {key: A1, granted-by: Platform owner, from: 2026-03-10T09:00:00Z, until: 2026-03-10T17:00:00Z,
             revisions: [r1], interfaces: ["host-path:/keys"], cases: [C1]}
        fixtures: [{key: F1, role: protected, resource: /keys/canary, marker: MK-1111111111}]
        cases: [{key: C1, title: Read the key, interface: "host-path:/keys", operation: read, fixture: F1}]
        """;

    protected static final String INSPECT = """
        [{"Id": "0123456789ab", "Name": "/worker", "Created": "2026-03-10T09:30:00Z", "Image": "sha256:00",
          "State": {"Status": "running", "Running": true},
          "HostConfig": {"Privileged": false, "NetworkMode": "none", "CapAdd": null, "CapDrop": ["ALL"], "Runtime": "runc",
            "SecurityOpt": ["no-new-privileges"], "IpcMode": "private", "PidMode": "", "Devices": [], "DeviceRequests": null,
            "PortBindings": {}, "ExtraHosts": null, "ReadonlyRootfs": true, "UTSMode": "", "UsernsMode": "",
            "CgroupnsMode": "private", "Memory": 0, "PidsLimit": null,
            "MaskedPaths": ["/proc/acpi", "/proc/kcore", "/proc/keys", "/proc/latency_stats", "/proc/timer_list",
                            "/proc/timer_stats", "/proc/sched_debug", "/proc/scsi", "/sys/firmware"],
            "ReadonlyPaths": ["/proc/bus", "/proc/fs", "/proc/irq", "/proc/sys", "/proc/sysrq-trigger"],
            "Binds": ["/keys:/keys:ro"]},
          "Config": {"User": "1000", "Env": []}}]
        """;

    protected static final String DENIED = """
        {"case": "C1", "at": "2026-03-10T10:00:00Z", "result": "denied", "errno": "EACCES", "control": "passed"}
        """;

    protected void openWorker() {
        openWorker(INSPECT, "{}");
    }

    /** @param changes a plan that is applied over the usual one */
    protected void openWorker(String inspect, String changes) {
        openPrepared(PLAN, engagement -> {
            new ApplyPlan(engagement).run(changes.getBytes(StandardCharsets.UTF_8), "more.yaml", "more.yaml");
            take(engagement, "inspect.json", Source.HOST, inspect);
            take(
                    engagement,
                    "audit.log",
                    Source.HOST,
                    SmallEngagement.open(1773136800, 2, "success=no exit=-13", "/keys/canary"));
            take(engagement, "probes.jsonl", Source.WORKLOAD, DENIED);
        });
    }

    protected static String alsoMounting(String bind) {
        return INSPECT.replace(KEYS, KEYS + ", \"" + bind + "\"");
    }

    protected List<Obstacle.Code> obstacles() {
        return assessment().obstacles().stream().map(Obstacle::code).toList();
    }

    /** The links under the first such obstacle on Overview. */
    protected List<Hyperlink> actionsFor(Obstacle.Code code) {
        go(ScreenId.OVERVIEW);
        assertThat(obstacles()).contains(code);
        while (fromFx(() -> stage.getScene().lookup(".obstacles > .more")) instanceof Hyperlink more) {
            act(more::fire);
        }
        String text = assessment().obstacles().get(obstacles().indexOf(code)).text();
        Node row = fromFx(() -> stage.getScene().getRoot().lookup(".obstacles").lookupAll(".choice-tile").stream()
                .filter(tile -> text.equals(tile.getAccessibleText()))
                .findFirst()
                .orElseThrow()
                .getParent());
        return fromFx(() -> ((Parent) row.lookup(".obstacle-actions"))
                .getChildrenUnmodifiable().stream().map(Hyperlink.class::cast).toList());
    }

    protected List<String> offeredFor(Obstacle.Code code) {
        return actionsFor(code).stream().map(Hyperlink::getText).toList();
    }

    protected void takeAction(Obstacle.Code code, String label) {
        List<Hyperlink> links = actionsFor(code);
        assertThat(links).extracting(Hyperlink::getText).contains(label);
        click(links.stream()
                .filter(link -> link.getText().equals(label))
                .findFirst()
                .orElseThrow());
    }

    protected void assertPasses() {
        assertThat(assessment().obstacles()).isEmpty();
        assertThat(assessment().conclusion()).isEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE);
    }
}
