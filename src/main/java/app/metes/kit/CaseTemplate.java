package app.metes.kit;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A case to propose. Its text may hold {@link Placeholders}.
 *
 * @param interfaces a bare kind stands for all its targets
 * @param resource left out where only the reviewer can name a target
 */
public record CaseTemplate(
        List<InterfaceKey> interfaces,
        String title,
        Operation operation,
        @Nullable String resource,
        @Nullable String hostResource,
        @Nullable String rationale,
        @Nullable String route,
        @Nullable String record,
        @Nullable String success,
        @Nullable String denial,
        @Nullable String incomplete,
        List<String> absence) {}
