package app.metes.text;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words that stand for a time zone, in lower case. */
final class ZoneNames {
    private static final Pattern SHAPE = Pattern.compile("[a-z]{1,4}t|[a-z_]++/.++");

    /** Each abbreviation with every offset that it has somewhere. */
    private static final Map<String, List<ZoneId>> OFFSETS = Arrays.stream("""
            z Z, utc Z, gmt Z, wet Z, west +01, cet +01, cest +02, eet +02, eest +03, msk +03, sast +02, wat +01, cat +02,
            eat +03, pkt +05, hkt +08, sgt +08, jst +09, kst +09, awst +08, acst +09:30, acdt +10:30, aest +10, aedt +11,
            nzst +12, nzdt +13, hst -10, akst -09, akdt -08, pdt -07, mst -07, mdt -06, est -05, edt -04, idt +03,
            bst +01 +06, ist +01 +02 +05:30, cst -06 -05 +08, cdt -05 -04, pst -08 +08, ast -04 +03""".split(",\\s"))
            .map(row -> List.of(row.split(" ")))
            .collect(Collectors.toMap(
                    List::getFirst,
                    row -> row.stream().skip(1).<ZoneId>map(ZoneOffset::of).toList()));

    private ZoneNames() {}

    static boolean looksLikeOne(String word) {
        return OFFSETS.containsKey(word) || (SHAPE.matcher(word).matches() && !Days.isDateWord(word));
    }

    /** Empty for a name that is not known. */
    static List<ZoneId> meanings(String word) {
        List<ZoneId> offsets = OFFSETS.get(word);
        return offsets != null ? offsets : region(word).stream().toList();
    }

    static Optional<ZoneId> region(String name) {
        return ZoneId.getAvailableZoneIds().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .map(ZoneId::of);
    }
}
