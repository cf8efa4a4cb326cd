package app.metes.model.fact;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrnosTest {
    @ParameterizedTest
    @CsvSource({
        "13, EACCES",
        "-1, EPERM",
        "30, EROFS",
        "101, ENETUNREACH",
        "110, ETIMEDOUT",
        "115, EINPROGRESS",
        "133, EHWPOISON",
        "enoent, ENOENT",
        "NXDOMAIN, EAI_NONAME",
        "999, 999"
    })
    void numbersAndNamesHaveOneSpelling(String written, String name) {
        assertThat(Errnos.normalise(written)).isEqualTo(name);
    }
}
