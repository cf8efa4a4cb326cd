package app.metes.workbench.compare;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Frame;
import app.metes.model.record.Judgement;
import app.metes.model.record.MaskedSecret;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.plan.Json;
import app.metes.plan.PlanFields;
import app.metes.store.changes.ChangeWording;
import app.metes.workbench.compare.Comparison.Change;
import app.metes.workbench.compare.Comparison.Part;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What people wrote and imported, field by field. It reads any record by its components, so no new field is overlooked. */
final class RecordChanges {
    /** Besides these, every {@link Judgement} is a waiver. */
    private static final Set<String> WAIVING_FIELDS = Set.of(
            "accepted",
            "protects",
            "amendments",
            "confirmed",
            "resolution",
            "withdrawn",
            "relies-on",
            "workloads",
            "inputs");

    /** All that is given of a titled record or a file that was added or removed. */
    private static final Set<String> IN_BRIEF = Set.of("severity", "standing", "source", "format");

    private record Value(Part part, String text) {}

    private record Fields(String title, boolean brief, Map<String, Value> values) {}

    private RecordChanges() {}

    static List<Change> between(HandOver before, HandOver after) {
        Map<Subject, Fields> was = recordsOf(before);
        List<Change> changes = new ArrayList<>();
        recordsOf(after).forEach((subject, now) -> {
            Fields earlier = was.remove(subject);
            if (earlier == null) {
                whole(subject, now)
                        .forEach((part, text) -> changes.add(Change.of(part, subject, now.title(), null, null, text)));
            } else {
                changes.addAll(fieldByField(subject, earlier, now));
            }
        });
        was.forEach((subject, gone) -> whole(subject, gone)
                .forEach((part, text) -> changes.add(Change.of(part, subject, gone.title(), null, text, null))));
        return changes;
    }

    private static List<Change> fieldByField(Subject subject, Fields before, Fields after) {
        List<Change> changes = new ArrayList<>();
        Stream.concat(after.values().keySet().stream(), before.values().keySet().stream())
                .distinct()
                .forEach(field -> {
                    Value was = before.values().get(field);
                    Value now = after.values().get(field);
                    if (!Objects.equals(was, now)) {
                        changes.add(Change.of(
                                Objects.requireNonNullElse(now, was).part(),
                                subject,
                                after.title(),
                                field,
                                was == null ? null : was.text(),
                                now == null ? null : now.text()));
                    }
                });
        return changes;
    }

    /** A line for each field. A waiver inside the record is told among the waivers. */
    private static Map<Part, String> whole(Subject subject, Fields record) {
        Map<Part, String> lines = new EnumMap<>(Part.class);
        // A test that comes or goes is among the verdicts already.
        if (subject.section() != Section.CASES) {
            lines.put(partOf(subject.section()), "");
        }
        record.values().forEach((field, value) -> {
            if (!record.brief() || value.part() == Part.WAIVERS || IN_BRIEF.contains(field)) {
                lines.merge(
                        value.part(),
                        English.capitalised(field.replace('-', ' ')) + ": " + value.text(),
                        (first, next) -> (first + "\n" + next).strip());
            }
        });
        return lines;
    }

    private static Map<Subject, Fields> recordsOf(HandOver issue) {
        Map<Subject, Fields> records = new LinkedHashMap<>();
        issue.records().entries().forEach(entry -> records.put(Subject.of(entry), fieldsOf(entry)));
        issue.assessment()
                .findings()
                .forEach(verdict -> Optional.ofNullable(records.get(Subject.of(Section.FINDINGS, verdict.key())))
                        .ifPresent(finding -> finding.values()
                                .put(
                                        "standing",
                                        new Value(
                                                Part.FINDINGS,
                                                verdict.standing().id()))));
        return records;
    }

    private static Fields fieldsOf(Entry entry) {
        Map<String, Value> values = new LinkedHashMap<>();
        for (RecordComponent component : Records.components(entry.getClass())) {
            String field = PlanFields.nameOf(component);
            Object value = Records.valueOf(component, entry);
            String text =
                    value == null || value.equals(false) ? "" : ChangeWording.value(Json.MAPPER.valueToTree(value));
            if (English.filled(text) && !field.equals("key") && !(entry instanceof MaskedSecret)) {
                boolean waives = value instanceof Judgement
                        || (WAIVING_FIELDS.contains(field)
                                && (!field.equals("workloads") || entry instanceof Revision));
                values.put(field, new Value(waives ? Part.WAIVERS : partOf(entry.section()), text));
            }
        }
        Value title = entry instanceof Frame ? null : values.get("title");
        return entry instanceof Evidence item
                ? new Fields(item.name() + ", of revision " + item.revision(), true, values)
                : new Fields(
                        English.capitalised(entry.section().noun() + " " + entry.label())
                                        .strip()
                                + (title == null ? "" : " (" + title.text() + ")"),
                        title != null,
                        values);
    }

    private static Part partOf(Section section) {
        return switch (section) {
            case FINDINGS, DISAGREEMENTS -> Part.FINDINGS;
            case INTERFACES, POLICY, REVIEWS, MATCHES, RETRACTIONS -> Part.WAIVERS;
            case EVIDENCE, ATTEMPTS, DEPENDENCIES, MAPPINGS -> Part.EVIDENCE;
            default -> Part.TEXT;
        };
    }
}
