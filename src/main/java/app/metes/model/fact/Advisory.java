package app.metes.model.fact;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A published flaw in one component, named as in {@link Version}.
 *
 * @param ranges empty where the source gives none in the component's own release numbers
 */
public record Advisory(
        String id, List<String> aliases, String component, String summary, List<Range> ranges, Place place) {
    /**
     * From {@code introduced}, up to but without {@code fixed}, or up to and with {@code lastAffected}.
     *
     * @param flavour of a distribution's kernel, such as "aws", where the range holds for no other
     */
    public record Range(
            @Nullable String introduced,
            @Nullable String fixed,
            @Nullable String lastAffected,
            @Nullable String flavour) {
        public Range(@Nullable String introduced, @Nullable String fixed, @Nullable String lastAffected) {
            this(introduced, fixed, lastAffected, null);
        }
    }
}
