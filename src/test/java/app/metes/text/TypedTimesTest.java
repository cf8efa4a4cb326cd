package app.metes.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedTimesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-03-20T13:05:00Z",
                "2026-03-20 13:05 UTC",
                "2026-03-20t14:05:00.000+01:00",
                "20260320T130500Z",
                "2026-03-20 08:05:00 -0500",
                "2026-03-20 14:05:00+01",
                "2026/3/20 13:05:00 GMT",
                "20.03.2026 14:05 CET",
                "3/20/2026 1:05:00 PM +00:00",
                "20/03/2026 14:05 Europe/Berlin",
                "Fri Mar 20 13:05:00 UTC 2026",
                "Fri, 20 Mar 2026 13:05:00 +0000",
                "March 20th, 2026 at 1:05 p.m. UTC",
                "20/Mar/2026:13:05:00 +0000",
                "2026-03-20 14:05:00 +0100 CET",
                "2026-03-20T14:05+01:00[Europe/Paris]",
                "2026-03-20 15:05 UTC+2",
                "1774011900",
                "1774011900,0",
                "1774011900000",
                "1774011900000000000",
                "1.7740119E9"
            })
    void oneMomentHasManySpellings(String written) {
        assertThat(Times.typed(written)).isEqualTo("2026-03-20T13:05:00Z");
    }

    @ParameterizedTest
    @CsvSource({
        "03/04/2026 09:00Z, could be March or April",
        "2026-03-10 09:00, no time zone",
        "2026-03-10 09:00 IST, several countries",
        "2026-10-25 02:30 Europe/Berlin, clocks change",
        "2026-03-10, time of day",
        "20/03/26 09:00Z, four-digit year",
        "2026-02-30 09:00Z, not a day in the calendar",
        "1.77E+09, rounded by a spreadsheet",
        "46091.375, time of day"
    })
    void doubtIsNamedAndNeverGuessed(String written, String cause) {
        assertThatThrownBy(() -> Times.typed(written)).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-03-04", "20260304", "4 March 2026", "04-Mar-2026", "4.3.2026", "2026-03-04 00:00:00"})
    void oneDayHasManySpellings(String written) {
        assertThat(WrittenDates.parse(written)).isEqualTo("2026-03-04");
    }
}
