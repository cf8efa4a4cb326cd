package app.metes.store.changes;

import app.metes.model.record.Section;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Hidden ids: a section's name, then random digits. They are never derived from what a record says. */
final class RecordIds {
    private static final Pattern FORM = Pattern.compile("[a-z-]+/[0-9a-f]{32}");
    private static final Map<String, Section> SECTIONS =
            Arrays.stream(Section.values()).collect(Collectors.toUnmodifiableMap(Section::id, section -> section));

    private RecordIds() {}

    static String create(Section section) {
        return section.isSingle() ? section.id() : section.id() + "/" + Salted.random();
    }

    static boolean isWellFormed(String id) {
        return FORM.matcher(id).matches();
    }

    /** Null for a section that a later release added. */
    static @Nullable Section sectionOf(String id) {
        int slash = id.indexOf('/');
        return SECTIONS.get(slash < 0 ? id : id.substring(0, slash));
    }
}
