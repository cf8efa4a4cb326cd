package app.metes.formats.agent;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.fact.Place;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One kind of an agent's files. Its reader only translates settings into {@link Grants}. */
abstract class AgentFormat extends ConfigurationFormat {
    private final KnownSettings known;

    AgentFormat(FormatDescriptor descriptor, KnownSettings known) {
        super(descriptor);
        this.known = known;
    }

    /** What one file adds, whatever the others say. */
    abstract void readEach(Node root, Grants grants);

    /** What depends on several files. */
    void readTogether(List<Node> roots, Grants grants) {}

    List<Node> roots(Document document) {
        return document.json();
    }

    @Override
    public final void describe(List<SourceFile> files, Site site) {
        Map<Node, SourceFile> roots = new LinkedHashMap<>();
        files.forEach(file -> roots(file.document()).forEach(root -> roots.put(root, file)));
        if (!roots.isEmpty()) {
            Grants grants = new Grants(roots, site.agent());
            roots.keySet().stream().flatMap(known::unknownIn).forEach(grants::notUnderstood);
            readTogether(List.copyOf(roots.keySet()), grants);
            roots.keySet().forEach(root -> readEach(root, grants));
            grants.finish();
            files.forEach(
                    file -> file.reading().add(new Trait(null, Trait.Name.AGENT_FORMAT, name(), Place.WHOLE_FILE)));
        }
    }
}
