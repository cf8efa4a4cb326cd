package app.metes.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.formats.archive.Member;
import app.metes.formats.archive.MemberVisitor;
import app.metes.formats.archive.Unpacker;
import app.metes.model.BadInput;
import app.metes.store.EngagementFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What lies under a path, before anything is imported.
 *
 * @param revision the one for which a returned kit was written, if it names one
 * @param workloads those that a returned kit found by itself
 */
public record Preview(
        List<String> names, KitLayout layout, @Nullable String revision, List<String> workloads) {
    private static final int MARKER_BYTES = 4096;
    private static final Pattern REVISION =
            Pattern.compile("\\AResults of a Metes run kit, for revision (.+)\\.$", Pattern.MULTILINE);
    private static final Pattern WORKLOAD = Pattern.compile("^Workload: ([\\w./-]{1,100})$", Pattern.MULTILINE);

    /**
     * What cannot be listed is left for the import to name.
     *
     * @param engagement null where none is open
     */
    public static Preview of(Path path, @Nullable EngagementFile engagement) {
        List<String> names = new ArrayList<>();
        Map<String, String> markers = new HashMap<>();
        MemberVisitor lister = new MemberVisitor() {
            @Override
            public void file(Member member, InputStream bytes) throws IOException {
                names.add(member.name());
                if (member.name().endsWith(KitLayout.MARKER)) {
                    markers.put(member.name(), new String(bytes.readNBytes(MARKER_BYTES), UTF_8));
                }
            }

            @Override
            public void refused(Member member, BadInput fault) {}
        };
        try {
            new Unpacker(lister, true, _ -> {})
                    .walk(path, file -> engagement != null && Intake.belongsTo(engagement, file));
        } catch (BadInput _) {
            names.clear();
        }
        KitLayout layout = KitLayout.of(path, names);
        String marker = markers.getOrDefault(layout.marker(), "");
        return new Preview(
                List.copyOf(names),
                layout,
                found(REVISION, marker).stream().findFirst().orElse(null),
                found(WORKLOAD, marker));
    }

    private static List<String> found(Pattern line, String text) {
        return line.matcher(text).results().map(one -> one.group(1)).distinct().toList();
    }
}
