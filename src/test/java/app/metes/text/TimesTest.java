package app.metes.text;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Remedy;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimesTest {
    private static final Instant TEN = Instant.parse("2026-03-14T10:00:00Z");
    private static final Times GIVEN = new Times(ZoneId.of("Europe/Berlin"), LocalDate.of(2026, 3, 14));

    @Test
    void everySpellingWithAZoneIsTheSameInstant() {
        for (String written : List.of(
                "2026-03-14T10:00:00Z",
                "2026-03-14t10:00:00.000z",
                "2026-03-14 12:00:00+02:00",
                "2026-03-14T05:00-0500",
                "2026-03-14 10:00:00 +0000 UTC",
                "2026/03/14 10:00:00 GMT",
                "14.03.2026 11:00:00 +01",
                "20260314T100000Z",
                "3/14/2026 10:00:00 AM UTC",
                "14/Mar/2026:12:00:00 +0200",
                "Sat Mar 14 10:00:00 UTC 2026",
                "Sat, 14 Mar 2026 10:00:00 GMT",
                "March 14, 2026 3:30 PM +5:30",
                "1773482400",
                "1773482400.000",
                "1773482400000",
                "1773482400000000000",
                "1.7734824E9")) {
            assertThat(Times.STRICT.parse(written).instant()).as(written).isEqualTo(TEN);
        }
    }

    @Test
    void nothingIsGuessed() {
        assertThat(Times.STRICT.parse("2026-03-14 11:00:00").remedy()).isEqualTo(Remedy.GIVE_ZONE);
        assertThat(Times.STRICT.parse("Mar 14 11:00:00").remedy()).isEqualTo(Remedy.GIVE_DATE_AND_ZONE);
        assertThat(Times.STRICT.parse("03/04/2026 10:00:00Z").lack()).isEqualTo(Times.Lack.ORDER);
        assertThat(GIVEN.parse("2026-10-25 02:30:00").lack()).isEqualTo(Times.Lack.REPEATED_HOUR);
        for (String nonsense : List.of("soon", "2026-03-14", "2026-13-40T10:00:00Z", "1.77E+09", "46095.4")) {
            assertThat(GIVEN.parse(nonsense).isTime()).as(nonsense).isFalse();
        }
    }

    @Test
    void aWrittenZoneIsUsedOrTheTimeIsRefused() {
        Times utc = new Times(ZoneOffset.UTC, null);
        assertThat(utc.parse("2026-03-14 11:00:00 CET").instant()).isEqualTo(TEN);
        assertThat(utc.parse("Sat Mar 14 11:00:00 2026 Europe/Paris").instant()).isEqualTo(TEN);
        assertThat(utc.parse("2026-03-14 15:30:00 IST").remedy()).isEqualTo(Remedy.GIVE_REGION);
        assertThat(utc.parse("2026-03-14 15:30:00 NPT").lack()).isEqualTo(Times.Lack.UNKNOWN_ZONE_NAME);
        assertThat(new Times(ZoneId.of("Asia/Kolkata"), null)
                        .parse("2026-03-14 15:30:00 IST")
                        .instant())
                .isEqualTo(TEN);
    }

    @Test
    void aGivenZoneAndDateFillTheGaps() {
        for (String written : List.of("2026-03-14 11:00:00", "Mar 14 11:00:00", "11:00:00.000000")) {
            assertThat(GIVEN.parse(written).instant()).as(written).isEqualTo(TEN);
        }
        assertThat(GIVEN.parse("03/12/2026 11:00").instant()).isEqualTo("2026-03-12T10:00:00Z");
        assertThat(GIVEN.parse("12/03/2026 11:00").instant()).isEqualTo("2026-03-12T10:00:00Z");
    }

    @Test
    void aLogRunsOnIntoTheNewYear() {
        Times newYearsEve = new Times(ZoneOffset.UTC, LocalDate.of(2025, 12, 31));
        assertThat(newYearsEve.parse("Jan  1 00:00:01").instant()).isEqualTo("2026-01-01T00:00:01Z");
    }
}
