package app.metes.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Digests;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.FileFacts;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.Place;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Resource;
import app.metes.model.fact.Span;
import app.metes.model.fact.State;
import app.metes.model.fact.TextHit;
import app.metes.model.fact.Trait;
import app.metes.model.fact.Warning;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Outcome;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import app.metes.plan.Json;
import app.metes.plan.PlanReader;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small fictional engagement held in memory: a plan, and evidence given as facts and events. */
public final class Site implements EvidenceLookup {
    public static final Instant NOON = Instant.parse("2026-03-10T12:00:00Z");
    public static final LocalDate TODAY = LocalDate.of(2026, 3, 11);
    public static final String KEY_FILE = "/etc/worker/canary.key";
    public static final String MARKER = "MK-7f3a91c2e6";
    public static final String MOUNT = "host-path:/etc/worker";
    public static final Actor WORKLOAD = user("10001");

    private static final String PLAN = """
        threat-model: {starting-influence: Runs code, protected-effect: Host files, stopping-rule: First marker}
        revisions:
          - {key: r1, environment: non-production, versions: {kernel: 6.12.90}, identity: {uid: 10001}}
        authorities:
          - {key: A1, from: 2026-03-10T09:00:00Z, until: 2026-03-10T17:00:00Z, revisions: [r1], interfaces: ["host-path:/etc/worker"], cases: [C1]}
        fixtures:
          - {key: F1, role: protected, resource: /etc/worker/canary.key, marker: MK-7f3a91c2e6}
          - {key: F2, role: permitted, resource: /workspace/control.txt, marker: MK-18c5b3f702}
        cases:
          - {key: C1, interface: "host-path:/etc/worker", operation: read, fixture: F1, control: F2}
        """;

    private final Map<String, Reading> readings = new HashMap<>();
    private final Map<String, List<Event>> events = new HashMap<>();
    private final Map<String, String> texts = new HashMap<>();
    private Snapshot records = Snapshot.EMPTY;
    private int lines;

    public Site() {
        plan(PLAN);
    }

    public Site plan(String yaml) {
        records = records.after(PlanReader.edits(yaml.getBytes(UTF_8), "plan.yaml", records));
        return this;
    }

    public Site edit(Edit edit) {
        records = records.after(List.of(edit));
        return this;
    }

    /** A container whose configuration exposes only the tested mount, and whatever else is given. */
    public Site configured(Observation... more) {
        return container(
                "worker",
                Stream.concat(Stream.of(mounted(MOUNT, "/etc/worker", true)), Stream.of(more))
                        .toList());
    }

    public Site config(Source source, Observation... observations) {
        return add("inspect.json", source, configuration(List.of(observations)), List.of());
    }

    private static Reading configuration(List<Observation> observations) {
        Reading reading = Records.with(Reading.empty("docker-inspect"), Reading::observations, observations);
        reading = Records.with(
                reading,
                Reading::workloads,
                observations.stream()
                        .map(Observation::workload)
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList());
        return Records.with(Records.with(reading, Reading::proven, true), Reading::listsConfiguration, true);
    }

    public Site probes(Source source, ProbeResult... results) {
        return add(
                "probes.jsonl",
                source,
                Records.with(Reading.empty("probe-results"), Reading::probes, List.of(results)),
                List.of());
    }

    /** Reports such as "denied errno=EACCES control=passed at=+3". */
    public Site probe(String... reports) {
        return probes(Source.WORKLOAD, Stream.of(reports).map(this::result).toArray(ProbeResult[]::new));
    }

    public Site witness(String report) {
        return probes(Source.HOST, result(report));
    }

    public Site host(Event... logged) {
        return log(Source.HOST, logged);
    }

    public Site log(Source source, Event... logged) {
        Reading reading = Records.with(
                Reading.empty("auditd"),
                Reading::actions,
                Stream.of(logged).map(Event::action).distinct().toList());
        return add(
                "audit.log",
                source,
                Records.with(
                        reading,
                        Reading::span,
                        Stream.of(logged)
                                .map(Event::time)
                                .filter(Objects::nonNull)
                                .reduce(Span::union)
                                .orElse(null)),
                List.of(logged));
    }

    /** A case that holds by an enforced denial. */
    public Site denied() {
        return probe("denied errno=EACCES").host(read(0, Effect.DENIED));
    }

    public Site attachment(String name, String text) {
        add(name, Source.HOST, Reading.empty(Evidence.ATTACHMENT), List.of());
        texts.put(item(name).sha256(), text);
        return this;
    }

    public Site add(String name, Source source, Reading reading, List<Event> logged) {
        String sha256 = Digests.hex((name + reading + logged).getBytes(UTF_8));
        readings.put(sha256, reading);
        events.put(sha256, logged);
        Evidence item = new Evidence(
                name,
                sha256,
                1,
                reading.format(),
                1,
                null,
                records.lastRevision().orElseThrow().key(),
                source,
                0,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                List.of(),
                null);
        return edit(new Edit.Add(item));
    }

    /** Leaves only the text of a file, as an attachment. Probe results get no advice, as when they are pasted into other text. */
    public Site garble(Evidence item) {
        Reading reading = readings.get(item.sha256());
        String text = texts.getOrDefault(item.sha256(), "")
                + events.get(item.sha256())
                + reading.probes().stream()
                        .map(probe -> "\"case\":\"" + probe.caseKey() + "\"")
                        .toList();
        String sha256 = Digests.hex((item.sha256() + text).getBytes(UTF_8));
        List<Warning> advice =
                reading.probes().isEmpty() ? List.of(new Warning(Place.WHOLE_FILE, "This could be read.")) : List.of();
        readings.put(sha256, Records.with(Reading.empty(Evidence.ATTACHMENT), Reading::warnings, advice));
        events.put(sha256, List.of());
        texts.put(sha256, text);
        return edit(new Edit.Remove(item))
                .edit(new Edit.Add(Records.with(
                        Records.with(item, Evidence::sha256, sha256), Evidence::format, Evidence.ATTACHMENT)));
    }

    public Site purge(String name) {
        Evidence item = item(name);
        return edit(Edit.set(
                item,
                Evidence::purged,
                new Freezing(records, this, TODAY)
                        .purge(item, "Assessor", NOON.plusSeconds(86_400L + lines++), "Retention")));
    }

    public Evidence item(String name) {
        return records.cited(name, null, records.lastRevision().orElseThrow().key())
                .orElseThrow();
    }

    public Snapshot records() {
        return records;
    }

    public Assessment assess() {
        return Judge.assess(records, null, this, TODAY);
    }

    public CaseVerdict verdict() {
        return assess().caseVerdict(Key.of("C1")).orElseThrow();
    }

    public Outcome outcome() {
        return verdict().outcome();
    }

    public InterfaceVerdict at(String key) {
        return assess().interfaceVerdict(InterfaceKey.parse(key)).orElseThrow();
    }

    public Conclusion conclusion() {
        return assess().conclusion();
    }

    public ProbeResult result(String report) {
        String[] words = report.split(" ");
        Map<String, String> fields = Stream.of(words)
                .skip(1)
                .map(word -> word.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        String at = fields.getOrDefault("at", "0");
        return new ProbeResult(
                fields.getOrDefault("case", "C1"),
                at.equals("none") ? null : NOON.plusSeconds(Long.parseLong(at)),
                Term.parse(ProbeResult.Result.class, words[0]).orElse(null),
                fields.get("errno"),
                Term.parse(ProbeResult.Control.class, fields.getOrDefault("control", ""))
                        .orElse(null),
                fields.get("target"),
                fields.get("output"),
                Term.parse(ProbeResult.Witness.class, words[0]).orElse(null),
                Place.atLine(++lines),
                fields.get("in"),
                fields.get("container"),
                fields.containsKey("mode")
                        ? new FileFacts(
                                null,
                                FileFacts.mode(fields.get("mode")),
                                fields.get("owner"),
                                FileFacts.mode(fields.get("folder-mode")),
                                fields.get("folder-owner"))
                        : null,
                fields.containsKey("folder-entered"));
    }

    public static Observation said(String key, State state) {
        return said(key, state, Basis.SETTING, "worker");
    }

    public static Observation said(String key, State state, Basis basis, String workload) {
        return Observation.of(
                InterfaceKey.parse(key), state, basis, workload, Place.atLine(7), "It is " + state.id() + ".");
    }

    public static Observation mounted(String key, String inside, boolean readOnly) {
        return said(key, State.EXPOSED).mounted(inside, readOnly);
    }

    /** A container whose configuration closes every door and power but those given. */
    public Site workload(String name, Observation... more) {
        return container(
                name,
                Stream.of(more)
                        .map(said -> Records.with(said, Observation::workload, name))
                        .toList());
    }

    private Site container(String name, List<Observation> given) {
        Stream<Observation> closed = Stream.of(Kind.values())
                .filter(kind ->
                        Platform.DOCKER.canHave(kind) && (kind.role() == Role.DOOR || kind.role() == Role.POWER))
                .filter(kind -> kind != Kind.LINK_TRAVERSAL && kind.protection() != Protection.TASKS)
                .filter(kind ->
                        given.stream().noneMatch(said -> said.key().equals(kind.key()) && name.equals(said.workload())))
                .map(kind -> said(kind.id(), State.CLOSED, Basis.SETTING, name));
        Trait docker = new Trait(name, Trait.Name.PLATFORM, Platform.DOCKER.id(), Place.WHOLE_FILE);
        return add(
                "inspect.json",
                Source.HOST,
                Records.with(
                        configuration(Stream.concat(closed, given.stream()).toList()),
                        Reading::traits,
                        List.of(docker)),
                List.of());
    }

    public Site trait(String workload, Trait.Name name, String value) {
        return add(
                "report.json",
                Source.HOST,
                Records.with(
                        Reading.empty("docker-inspect"),
                        Reading::traits,
                        List.of(new Trait(workload, name, value, Place.WHOLE_FILE))),
                List.of());
    }

    /** Turns C1 into a case of this interface and operation, on a fixture with these names. */
    public Site aimed(String key, String operation, String resource, String hostResource) {
        return plan("""
            authorities: [{key: A1, interfaces: ['%1$s']}]
            fixtures: [{key: F1, resource: '%3$s', host-resource: %4$s}]
            cases: [{key: C1, interface: '%1$s', operation: %2$s}]
            """.formatted(key, operation, resource, hostResource));
    }

    /** Starts revision r2, under the same authority. */
    public Site retest() {
        return plan("""
            revisions: [{key: r2, follows: r1, environment: non-production, versions: {kernel: 6.12.90}, identity: {uid: 10001}}]
            authorities: [{key: A1, revisions: [r1, r2]}]
            """);
    }

    public List<Obstacle.Code> obstacles() {
        return assess().obstacles().stream().map(Obstacle::code).toList();
    }

    public List<Caveat.Code> caveats() {
        return assess().caveats().stream().map(Caveat::code).toList();
    }

    public static Event read(long second, Effect effect) {
        return event(second, Action.READ, Resource.Type.PATH, KEY_FILE, effect, WORKLOAD);
    }

    public static Event event(long second, Action action, Resource.Type type, String name, Effect effect, Actor actor) {
        Instant at = NOON.plusSeconds(second);
        return new Event(
                Place.atLine(100_000 + second),
                new Span(at, at),
                action,
                List.of(new Resource(type, name)),
                effect,
                null,
                actor,
                null,
                null,
                null,
                false,
                null,
                null);
    }

    public static Actor user(String... uids) {
        return Records.with(Actor.UNKNOWN, Actor::uids, List.of(uids));
    }

    public static List<String> texts(Why why) {
        return why.reasons().stream().map(Reason::text).toList();
    }

    @Override
    public Reading reading(Evidence item) {
        assertThat(item.purged()).isNull();
        return readings.get(item.sha256());
    }

    /** In parallel and through JSON, as the store asks and keeps it. */
    @Override
    public <A> A ask(Evidence item, EventQuestion<A> question) {
        A answer = events.get(item.sha256()).parallelStream().collect(question.collector());
        return Json.read(Json.compact(answer).getBytes(UTF_8), question.answerType(), Json.compact(question));
    }

    @Override
    public List<TextHit> find(Evidence item, List<String> wanted, List<Place> within) {
        return wanted.stream()
                .filter(texts.getOrDefault(item.sha256(), "")::contains)
                .map(text -> new TextHit(text, 1))
                .toList();
    }

    @Override
    public String excerpt(Evidence item, Place place) {
        return texts.getOrDefault(item.sha256(), "");
    }
}
