package app.metes.kit;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Text with which to start a finding. It may hold {@code {target}}. */
public record FindingTemplate(
        List<InterfaceKey> interfaces,
        String title,
        Finding.@Nullable Severity severity,
        Finding.@Nullable Locus locus,
        @Nullable String detail,
        @Nullable String impact,
        Finding.@Nullable Response action,
        @Nullable String recommendation) {}
