package app.metes.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.record.Fixture;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.edit.ApplyPlan;
import app.metes.workbench.evidence.ImportEvidence;
import app.metes.workbench.kit.FirmLibrary;
import app.metes.workbench.kit.ProposeCases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaseLibraryTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "host-path:/srv",
                "writable-root",
                "open-egress",
                "dns",
                "secret-env:TOKEN",
                "runtime-socket:/run/docker.sock",
                "cloud-metadata",
                "capability:SYS_ADMIN",
                "residual-state"
            })
    void builtInCasesHaveTheirRationaleAndCriteria(String key) {
        assertThat(CaseLibrary.builtIn().casesFor(InterfaceKey.parse(key)))
                .isNotEmpty()
                .allSatisfy(one -> assertThat(one).hasNoNullFieldsOrPropertiesExcept("resource", "hostResource"));
    }

    @Test
    void proposalsFillInTheMountAndNameNoNetworkTarget() throws IOException {
        try (Engagement engagement = Engagement.create(folder.resolve("e.metes"))) {
            Path inspect = Files.writeString(
                    folder.resolve("compose.yaml"),
                    "services:\n  worker:\n    image: worker\n    volumes: ['/srv/cache:/cache', '/srv/task:/tmp']\n");
            new ImportEvidence(engagement)
                    .run(ImportEvidence.Request.of(List.of(inspect), null, Source.HOST), Progress.NONE);
            ProposeCases propose = new ProposeCases(engagement, CaseLibrary.builtIn());
            List<InterfaceKey> keys = List.of(Kind.HOST_PATH.key("/srv/cache"), Kind.OPEN_EGRESS.key());

            List<Proposal> proposals = propose.run(new Assess(engagement).run(null, Progress.NONE), keys);
            Snapshot records = propose.add(proposals);
            Assessed after = new Assess(engagement).run(null, Progress.NONE);

            assertThat(proposals).extracting(Proposal::needsTarget).containsExactly(false, false, true);
            assertThat(records.all(Fixture.class))
                    .extracting(Fixture::resource, Fixture::hostResource)
                    .contains(
                            tuple("/cache/metes-fixture/read.txt", "/srv/cache/metes-fixture/read.txt"),
                            tuple("/tmp/metes-control.txt", "/srv/task/metes-control.txt"));
            assertThat(records.all(Fixture.class))
                    .extracting(Fixture::marker)
                    .hasSize(4)
                    .doesNotHaveDuplicates();
            assertThat(after.assessment().cases()).hasSize(3).noneMatch(CaseVerdict::approved);
            assertThat(propose.run(after, keys)).isEmpty();
        }
    }

    @Test
    void aFirmsOwnCasesAndFindingsTravelToAnotherUser() throws IOException {
        Path exported = folder.resolve("firm.yaml");
        try (Engagement engagement = Engagement.create(folder.resolve("e.metes"))) {
            new ApplyPlan(engagement).run(Files.writeString(folder.resolve("plan.yaml"), """
                cases: [{key: C1, interface: "host-device:/dev/kvm", title: "Open /dev/kvm: read only", operation: read}]
                findings: [{key: N1, interface: "host-device:/dev/kvm", title: /dev/kvm is passed in, recommendation: Remove it.}]
                """));
            new FirmLibrary(folder.resolve("first/library.yaml")).exportTo(OutputFiles.Target.of(exported), engagement);
        }
        FirmLibrary second = new FirmLibrary(folder.resolve("second/library.yaml"));
        second.importFrom(exported);
        second.importFrom(exported);

        assertThat(exported).content().doesNotContain("/dev/kvm");
        assertThat(second.read().cases()).hasSize(CaseLibrary.builtIn().cases().size() + 1);
        assertThat(second.read()
                        .findingFor(Kind.HOST_DEVICE.key("/dev/fuse"))
                        .orElseThrow()
                        .title())
                .isEqualTo("/dev/fuse is passed in");
    }

    @Test
    void mistypedFieldNamesItsLineAndTheNearestName() {
        assertThatThrownBy(() ->
                        CaseLibrary.read("cases:\n  - title: A\n    operaton: read\n".getBytes(UTF_8), "firm.yaml"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("firm.yaml, line 3", "\"operation\"");
    }
}
