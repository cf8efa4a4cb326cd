package app.metes.formats.advisory;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.Readings;
import app.metes.model.fact.ReleaseNumber;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DistributionRangesTest {
    @ParameterizedTest
    @CsvSource({
        "linux, 5.15.0-101.111, 5.15.0-91-generic, true",
        "linux, 5.15.0-101.111, 5.15.0-102-generic, false",
        "linux, 5.15.0-101.111, 5.15.0-101-generic, true",
        "linux, 5.15.0-101.111, 5.15.0, true",
        "linux-hwe-5.15, 5.15.0-101.111~20.04.1, 5.15.0-91-generic, true",
        "linux-aws, 5.15.0-1056.61, 5.15.0-1051-aws, true",
        "linux-aws, 5.15.0-1056.61, 5.15.0-1060-aws, false",
        "linux-aws, 5.15.0-1056.61, 5.15.0-120-generic, false",
        "linux-firmware, 20220329, 5.15.0-91-generic, false",
        "kernel, 0:5.14.0-362.24.1.el9_3, 5.14.0-362.8.1.el9_3.x86_64, true",
        "kernel, 0:5.14.0-362.24.1.el9_3, 5.14.0-362.24.1.el9_3.x86_64, false",
        "runc-app, 1.3.4-0ubuntu2, 1.3.4-0ubuntu1~24.04.1, true",
        "runc, 1.3.4-0ubuntu2, 1.3.4-0ubuntu2~22.04.1, true",
        "runc, 1.3.4-0ubuntu2, 1.3.4-0ubuntu2, false",
        "runc, 1.3.4-0ubuntu2, 1.3.4-0ubuntu10, false",
        "runc, 1.3.4-0ubuntu2, 1.3.5, false",
        "runc, 1.1.5+ds1-1+deb12u1, 1.1.5+ds1-1, true",
        "runc, 1.1.12-r1, 1.1.12-r0, true",
        "runc, 1.1.12, 1.1.12~ds1-1, false",
        "docker.io, 20.10.24+dfsg1-1+deb12u1, 20.10.24+dfsg1, true",
        "containerd, 1.6.20~ds1-1+deb12u1, 1.6.20, true"
    })
    void aBuildIsAskedAboutUnlessItIsKnownToHaveTheFix(String name, String fixed, String version, boolean asked) {
        String record = """
            {"id": "X-1", "affected": [{"package": {"name": "%s", "ecosystem": "Distribution"},
             "ranges": [{"type": "ECOSYSTEM", "events": [{"introduced": "0"}, {"fixed": "%s"}]}]}]}""";

        assertThat(Readings.of(record.formatted(name, fixed)).advisories().stream()
                        .flatMap(advisory -> advisory.ranges().stream())
                        .anyMatch(ReleaseNumber.parse(version).orElseThrow()::isIn))
                .isEqualTo(asked);
    }
}
