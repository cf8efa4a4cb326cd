package app.metes.model.catalogue.guide;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a consultant needs to know of a kind of interface.
 *
 * @param allows what it lets a workload do
 * @param examine how to examine it harmlessly
 * @param remove how to remove or narrow it
 * @param references empty where no published control fits
 */
public record KindGuide(String allows, String examine, String remove, List<Citable> references) {
    private static final Map<Kind, KindGuide> GUIDES = Stream.of(
                    ManagementGuides.ALL,
                    HostGuides.ALL,
                    PrivilegeGuides.ALL,
                    KernelGuides.ALL,
                    FilesystemGuides.ALL,
                    NetworkGuides.ALL,
                    SecretGuides.ALL,
                    ToolGuides.ALL,
                    LifecycleGuides.ALL)
            .flatMap(List::stream)
            .collect(Collectors.toUnmodifiableMap(
                    GuideText::kind,
                    text -> new KindGuide(text.allows(), text.examine(), text.remove(), text.references())));

    public static KindGuide of(Kind kind) {
        return Objects.requireNonNull(GUIDES.get(kind));
    }

    /** Empty for a kind that an engagement added. */
    public static Optional<KindGuide> of(InterfaceKey key) {
        return key.builtIn().map(KindGuide::of);
    }
}
