package app.metes.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.edit.ApplyPlan;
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
                "residual-state"
            })
    void builtInCasesHaveTheirRationaleAndCriteria(String key) {
        assertThat(CaseLibrary.builtIn().casesFor(InterfaceKey.parse(key)))
                .isNotEmpty()
                .allSatisfy(
                        one -> assertThat(one).hasNoNullFieldsOrPropertiesExcept("when", "resource", "hostResource"));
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
    void noPlaceholderReachesATestOfAnInterfaceThatHasNoTarget() throws IOException {
        String firm =
                "cases: [{interfaces: [writable-root], title: 'Write {target}', operation: write, resource: /a.txt, rationale: '{target} is writable.'}]";
        try (Engagement engagement = Engagement.create(folder.resolve("e.metes"))) {
            new ApplyPlan(engagement)
                    .run(Files.writeString(
                            folder.resolve("plan.yaml"), "revisions: [{key: r1}]\ninterfaces: [writable-root]"));
            Proposals proposals = new ProposeCases(engagement, CaseLibrary.read(firm.getBytes(UTF_8), "firm.yaml"))
                    .run(new Assess(engagement).run(null, Progress.NONE), List.of(Kind.WRITABLE_ROOT.key()), null);

            assertThat(proposals.cases())
                    .extracting(one -> one.proposed().rationale())
                    .containsExactly("its target is writable.");
        }
    }

    @Test
    void mistypedFieldNamesItsLineAndTheNearestName() {
        assertThatThrownBy(() ->
                        CaseLibrary.read("cases:\n  - title: A\n    operaton: read\n".getBytes(UTF_8), "firm.yaml"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("firm.yaml, line 3", "\"operation\"");
    }
}
