package app.metes.plan;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.record.Authority;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Keyed;
import app.metes.model.record.RecordChecks;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.text.Decoding;
import app.metes.text.Limits;
import app.metes.text.Node;
import app.metes.text.Prompts;
import app.metes.text.Trees;
import app.metes.text.Unreadable;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;

/** Turns a YAML or JSON plan into the edits that it asks for. Any fault refuses the whole plan. */
public final class PlanReader {
    private static final int MOST_REVISIONS = 500;

    /**
     * @param edits only those that change something
     * @param notices what was passed over or looks mistaken, each with its file and line
     */
    public record Result(List<Edit> edits, List<String> notices) {}

    private final Snapshot current;
    private final PlanFile file;
    private final Mentions mentions;
    private final RecordReader records;
    private final Map<String, Node> keysWritten = new HashMap<>();

    private final Set<Key> proposedByOptions = new HashSet<>();

    private PlanReader(String fileName, Snapshot current) {
        this.current = current;
        this.file = new PlanFile(fileName);
        this.mentions = new Mentions(file);
        this.records = new RecordReader(file, mentions);
    }

    public static List<Edit> edits(byte[] bytes, String fileName, Snapshot current) {
        return read(bytes, fileName, current).edits();
    }

    /** What these documents would add to an empty engagement. */
    public static List<Edit> edits(List<Node> documents, String fileName) {
        return new PlanReader(fileName, Snapshot.EMPTY).read(documents).edits();
    }

    public static Result read(byte[] bytes, String fileName, Snapshot current) {
        if (bytes.length > Limits.DOCUMENT_BYTES) {
            throw new BadInput(
                    fileName + " is larger than " + Limits.describe(Limits.DOCUMENT_BYTES) + ", the limit for a plan.");
        }
        List<Node> documents = Trees.jsonOrYaml(Prompts.blank(Decoding.text(bytes)), fileName);
        if (documents.isEmpty()) {
            throw new BadInput(fileName + " is empty. A plan holds sections such as \"engagement\" and \"cases\".");
        }
        return new PlanReader(fileName, current).read(documents);
    }

    private Result read(List<Node> documents) {
        Map<Section, List<Node>> sections = new EnumMap<>(Section.class);
        documents.forEach(document -> collectSections(document, sections));
        sections.getOrDefault(Section.OPTIONS, List.of())
                .forEach(option -> proposedByOptions.add(
                        Key.of(option.any("revision").textOr("").strip())));
        List<Edit> edits = new ArrayList<>();
        sections.forEach((section, nodes) -> {
            if (section == Section.EVIDENCE) {
                edits.addAll(new Provenance(file, records, current).edits(nodes));
            } else {
                entries(section, nodes).stream()
                        .filter(entry -> !current.find(section, entry.label()).equals(Optional.of(entry)))
                        .forEach(entry -> edits.add(Edit.put(current, entry)));
            }
        });
        mentions.check(current.after(edits));
        return new Result(List.copyOf(edits), file.notices());
    }

    private void collectSections(Node document, Map<Section, List<Node>> sections) {
        if (!document.isObject()) {
            throw file.fault(
                    document, "this is not a plan, which holds sections such as \"engagement\" and \"cases\".");
        }
        for (Node repeated : document.repeatedFields()) {
            throw file.fault(repeated, Unreadable.quote(repeated.name()) + " is written twice. Keep one.");
        }
        List<String> names = Section.REPORTED.stream().map(Section::id).toList();
        document.fields().forEach((name, node) -> {
            Section section = Term.parse(Section.class, name)
                    .filter(Section.REPORTED::contains)
                    .orElseThrow(() -> file.fault(
                            node,
                            "unknown section " + Unreadable.quote(name) + "." + PlanFile.suggestion(name, names)));
            if (node.isPresent()) {
                sections.computeIfAbsent(section, _ -> new ArrayList<>())
                        .addAll(section.isSingle() ? List.of(node) : node.itemsOrSelf());
            }
        });
        sections.values().forEach(nodes -> nodes.removeIf(Node::isNull));
    }

    private List<? extends Entry> entries(Section section, List<Node> nodes) {
        if (section.isSingle()) {
            Entry entry = current.all(section.type()).getFirst();
            for (Node node : nodes) {
                entry = records.merge(node, entry, "\"" + section.id() + "\" section");
            }
            return List.of(entry);
        }
        if (section != Section.REVISIONS) {
            return nodes.stream().map(node -> entry(section, node)).toList();
        }
        if (nodes.size() > MOST_REVISIONS) {
            throw file.fault(nodes.get(MOST_REVISIONS), "a plan may hold at most " + MOST_REVISIONS + " revisions.");
        }
        SequencedMap<Revision, Node> planned = new LinkedHashMap<>();
        nodes.forEach(node -> planned.put((Revision) entry(section, node), node));
        return Lineage.complete(planned, current, proposedByOptions, file);
    }

    private Entry entry(Section section, Node node) {
        boolean keyAlone = section == Section.INTERFACES && node.isScalar();
        Node keyNode = keyAlone ? node : node.any("key");
        RecordComponent keyField =
                Objects.requireNonNull(PlanFields.of(section.type()).get("key"));
        Object key = records.field(keyNode, keyField, null);
        if (key == null) {
            // Reading the fields names a mistyped "key", or else says that one is needed.
            return records.merge(node, Records.blank(section.type()), section.noun());
        }
        Entry blank = Records.blank(section.type(), key);
        claimKey(blank, keyNode);
        Entry before = current.find(section, blank.label()).orElse(blank);
        Entry after = keyAlone ? before : records.merge(node, before, section.noun());
        RecordChecks.refusal(before.equals(blank) ? new Edit.Add(after) : new Edit.Update(before, after))
                .ifPresent(problem -> {
                    throw file.fault(node.any("absence"), problem);
                });
        RecordChecks.warning(after)
                .ifPresent(problem ->
                        file.notice(node, section.noun() + " " + Unreadable.quote(after.label()) + ": " + problem));
        if (after instanceof Authority authority
                && authority.from() != null
                && authority.until() != null
                && authority.until().isBefore(authority.from())) {
            file.notice(node, "authority " + authority.key() + " ends before it begins, so it covers no attempt.");
        }
        return after;
    }

    private void claimKey(Entry entry, Node at) {
        String quoted = Unreadable.quote(entry.label());
        Node other = keysWritten.put((entry instanceof Keyed ? "" : entry.section()) + "/" + entry.label(), at);
        if (other != null) {
            throw file.fault(at, "the key " + quoted + " is also used on line " + other.line() + ". Keys are unique.");
        }
        if (entry instanceof Keyed keyed
                && current.find(entry.section(), entry.label()).isEmpty()) {
            current.findAny(keyed.key()).filter(Keyed.class::isInstance).ifPresent(holder -> {
                throw file.fault(
                        at,
                        "the key " + quoted + " is taken under \""
                                + holder.section().id() + "\". Choose another.");
            });
        }
    }
}
