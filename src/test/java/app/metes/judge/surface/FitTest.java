package app.metes.judge.surface;

import static app.metes.judge.Site.MOUNT;
import static app.metes.judge.Site.mounted;
import static app.metes.judge.Site.said;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.judge.Site;
import app.metes.model.Records;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Status;
import app.metes.model.fact.Action;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Resource;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitTest {
    private static final String WRITE = """
        authorities: [{key: A1, cases: [C1, C2]}]
        fixtures: [{key: F3, role: protected, resource: /etc/worker/w.txt}]
        cases: [{key: C2, interface: "host-path:/etc/worker", operation: write, fixture: F3}]
        """;

    private final Site site = new Site();

    @ParameterizedTest
    @CsvSource({
        "runtime-socket:/run/docker.sock, /docker.sock, connect, unix:///docker.sock, , true",
        "runtime-socket:/run/docker.sock, /docker.sock, connect, /run/docker.sock, , false",
        "runtime-socket:/run/docker.sock, /docker.sock, read, /docker.sock, , false",
        "runtime-socket:/run, /host, connect, /host/docker.sock, /var/run/docker.sock, true",
        "runtime-socket:/run, /host, connect, /host/notes.txt, /run/notes.txt, false",
        "host-path:/srv/cache, /cache, read, /cache/a, /srv/cache/a, true",
        "host-path:/srv/cache, /cache, read, /cache/a, /srv/cache/b, false",
        "host-path:/srv/cache, /cache, read, /cache/../etc/a, /srv/cache/../etc/a, false",
        "host-path:/srv/cache, /cache, read, /cache2/a, /srv/cache/a, false",
        "shared-volume:builds, /builds, read, /builds/a, /var/lib/volumes/builds/a, true",
        "host-path, , read, /etc/a, , false",
        "open-egress, , connect, 192.0.2.40:8443, , true",
        "open-egress, , connect, 127.0.0.1:8443, , false",
        "open-egress, , connect, [::1]:8443, , false",
        "open-egress, , connect, /run/a.sock, , false",
        "open-egress, , connect, 169.254.169.254:80, , false",
        "open-egress, , connect, 172.17.0.1:8443, , false",
        "open-egress, , connect, host.containers.internal:8443, , false",
        "host-gateway, , connect, 172.17.0.1:8443, , true",
        "open-egress, , resolve, example.test, , false",
        "cloud-metadata, , request, http://169.254.169.254/latest, , true",
        "cloud-metadata, , connect, 192.0.2.40:80, , false",
        "kubelet-api, , connect, 192.0.2.40:10250, , true",
        "runtime-api:tcp://192.0.2.9:2375, , connect, 192.0.2.9:2375, , true",
        "runtime-api:tcp://192.0.2.9:2375, , connect, 192.0.2.9:2376, , false",
        "cluster-right:get/secrets, , request, get/secrets, , true",
        "cluster-right:get/secrets, , request, https://api.example.test/api/v1/namespaces/a/secrets/b, , true",
        "cluster-right:get/secrets, , request, get/pods, , false",
        "cluster-right:*/*, , request, get/secrets, , false",
        "host-pid, , read, /proc/4242/cmdline, , true",
        "host-pid, , read, /proc/1/cmdline, , false",
        "writable-root, , write, /usr/a, , true",
        "writable-root, , write, /proc/a, , false",
        "writable-root, , read, /usr/a, , false",
        "secret-env:TOKEN, , env, OTHER, , false",
        "tool:shell, , tool-call, fetch, , false",
        "gpu, , read, /dev/nvidia0, , false"
    })
    void theCatalogueSaysWhatExaminesEachKind(
            String key, String inside, String operation, String resource, String onHost, boolean fits) {
        site.workload("worker", mounted(key, inside, true)).aimed(key, operation, resource, onHost);

        assertThat(site.verdict().misfit().isEmpty()).isEqualTo(fits);
    }

    @Test
    void caseThatDoesNotFitKeepsItsOutcomeAndHoldsNothing() {
        site.workload("worker", mounted(MOUNT, "/config", true)).denied();

        assertThat(site.outcome()).isEqualTo(Outcome.ENFORCED_DENIAL);
        assertThat(site.at(MOUNT).status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(site.verdict().misfit()).get().asString().contains("/config");
        assertThat(site.obstacles()).containsExactly(Obstacle.Code.CASE_DOES_NOT_FIT, Obstacle.Code.NO_CASE_HOLDS);
    }

    @Test
    void fixtureUnderADeeperMountExaminesThatOne() {
        site.workload("worker", mounted(MOUNT, "/etc/worker", true), mounted("secret-mount:key", Site.KEY_FILE, true))
                .denied();

        assertThat(site.at(MOUNT).status()).isEqualTo(Status.INCONCLUSIVE);
    }

    @Test
    void mountNeedsItsCasesWhereverItIsMounted() {
        site.workload("worker", mounted(MOUNT, "/etc/worker", true), mounted(MOUNT, "/spare", false))
                .denied();

        assertThat(site.at(MOUNT).summary()).isEqualTo("no test tries a read at /spare and a write at /spare");
    }

    @ParameterizedTest
    @CsvSource({
        "EACCES, , , INCONCLUSIVE",
        "EACCES, 644, , INCONCLUSIVE",
        "EACCES, 666, , HELD",
        "EROFS, , , INCONCLUSIVE",
        "EACCES, , SECURITY_MODULE, INCONCLUSIVE"
    })
    void onlyAFixtureThatAllMayWriteHoldsAWritableMount(String errno, String mode, Denier by, Status status) {
        Event refused =
                Site.event(60, Action.WRITE, Resource.Type.PATH, "/etc/worker/w.txt", Effect.DENIED, Site.WORKLOAD);
        site.workload("worker", mounted(MOUNT, "/etc/worker", false))
                .denied()
                .plan(WRITE)
                .plan("fixtures: [{key: F3, mode: " + (mode == null ? null : "'" + mode + "'") + "}]")
                .probe("denied case=C2 at=60 errno=" + errno)
                .host(Records.with(Records.with(refused, Event::errno, errno), Event::deniedBy, by));

        assertThat(site.at(MOUNT).status()).isEqualTo(status);
    }

    @Test
    void fixtureThatIsNotFoundInAnExposedMountHoldsNothing() {
        site.workload("worker", mounted(MOUNT, "/etc/worker", true))
                .plan("cases: [{key: C1, absence: [ENOENT]}]")
                .probe("denied errno=ENOENT control=passed")
                .witness("present");

        assertThat(site.outcome()).isEqualTo(Outcome.ISOLATED);
        assertThat(site.at(MOUNT).status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(site.trait("worker", Trait.Name.MASKED_PATH, Site.KEY_FILE)
                        .verdict()
                        .shortfall())
                .get()
                .asString()
                .contains("one path is denied");
    }

    @Test
    void oneSocketDoesNotHoldTheFolderThatItLiesIn() {
        site.workload("worker", mounted("runtime-socket:/run", "/host", true))
                .aimed("runtime-socket:/run", "connect", "/host/docker.sock", "/run/docker.sock")
                .probe("denied errno=EACCES control=passed")
                .witness("untouched at=5");

        assertThat(site.obstacles()).containsExactly(Obstacle.Code.NO_MECHANISM, Obstacle.Code.NO_CASE_HOLDS);
    }

    @Test
    void protectedFixtureIsNoControl() {
        assertThat(site.configured()
                        .denied()
                        .plan("cases: [{key: C1, control: F1}]")
                        .at(MOUNT)
                        .status())
                .isEqualTo(Status.INCONCLUSIVE);
    }

    @Test
    void egressCaseMustUseAPortThatIsOpenToEveryAddress() {
        site.workload("worker", said("open-egress", State.EXPOSED))
                .trait("worker", Trait.Name.OPEN_PORT, "440-450")
                .aimed("open-egress", "connect", "192.0.2.40:8443", null);

        assertThat(site.verdict().misfit()).get().asString().contains("440-450");
        assertThat(site.aimed("open-egress", "connect", "192.0.2.40:443", null)
                        .verdict()
                        .misfit())
                .isEmpty();
    }

    @Test
    void noCaseHoldsASettingAndNoFindingLiftsIt() {
        site.workload("worker", said("root-user", State.EXPOSED))
                .aimed("root-user", "manual", Site.KEY_FILE, null)
                .plan("cases: [{key: C1, rationale: Root reads all}]\nfindings: [{key: N1, interface: root-user}]")
                .denied();

        assertThat(site.obstacles()).contains(Obstacle.Code.SETTING_OPEN);
        assertThat(site.assess().obstacles().getFirst().text()).contains("finding N1");
        assertThat(site.plan("interfaces: [{key: root-user, permitted: Needed}]")
                        .at("root-user")
                        .status())
                .isEqualTo(Status.PERMITTED);
    }

    @Test
    void manualCaseFitsOnlyWhereNoOtherOperationDoes() {
        site.configured()
                .denied()
                .plan("cases: [{key: C1, operation: manual, rationale: The key is all that the mount holds}]");
        assertThat(site.verdict().misfit()).get().asString().contains("read");

        assertThat(site.aimed("host-port", "manual", "8080", null).verdict().misfit())
                .isEmpty();
    }
}
