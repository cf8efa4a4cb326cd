package app.metes.seal.bag;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BagTest {
    @ParameterizedTest
    @CsvSource({
        "host/aux.txt, _aux.txt",
        "NUL, _NUL",
        "Com1.tar.gz, _Com1.tar.gz",
        "console.log, console.log",
        "com10, com10",
        "12:30.log, 12_30.log",
        "notes., notes_",
        "..\\up, .._up"
    })
    void evidenceLiesUnderANameThatWindowsCanUnpack(String name, String kept) {
        assertThat(Bag.evidencePath("0".repeat(64), name, false)).isEqualTo("data/evidence/0000000000000000/" + kept);
    }
}
