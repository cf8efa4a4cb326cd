package app.metes.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.judge.Judge;
import app.metes.model.Digests;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Issue;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Resource;
import app.metes.model.fact.Span;
import app.metes.model.fact.State;
import app.metes.model.fact.TextHit;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Firm;
import app.metes.model.record.Frame;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import app.metes.plan.PlanReader;
import app.metes.report.content.Block;
import app.metes.report.content.Content;
import app.metes.report.content.Edition;
import app.metes.report.content.Text;
import app.metes.report.print.Images;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A small fictional engagement, judged by the real rules from facts that are stated here instead of read. */
final class Example implements EvidenceLookup {
    private static final Instant START = Instant.parse("2026-03-10T10:00:00Z");
    private static final Key FIRST = Key.of("r1");

    private final Map<String, Reading> readings = new HashMap<>();
    private final Map<String, byte[]> images = new HashMap<>();
    private final List<Observation> observations = new ArrayList<>();
    private final List<ProbeResult> probes = new ArrayList<>();
    private Snapshot records = Snapshot.EMPTY;

    static Example blank() {
        return new Example();
    }

    static Example filled() {
        Example example = new Example();
        try (InputStream plan = Example.class.getResourceAsStream("plan.yaml")) {
            example.plan(new String(plan.readAllBytes(), UTF_8));
            example.images.put("logo.png", image(240, 60));
            example.images.put("terminal.png", image(900, 300));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Stream.of(
                        "runtime-socket:/var/run/docker.sock",
                        "host-path:/srv/cache",
                        "host-path:/etc/runner",
                        "host-path:/srv/jobs/417",
                        "open-egress",
                        "dns",
                        "shared-kernel",
                        "secret-env:REGISTRY_TOKEN")
                .forEach(example::exposing);
        Stream.of(
                        Kind.PRIVILEGED,
                        Kind.HOST_NETWORK,
                        Kind.HOST_PID,
                        Kind.HOST_IPC,
                        Kind.ROOT_USER,
                        Kind.WRITABLE_ROOT,
                        Kind.SECCOMP_UNCONFINED,
                        Kind.CAPABILITY,
                        Kind.HOST_PROCESS)
                .forEach(kind -> example.observe(kind.key(), State.CLOSED, "The setting is off."));
        example.observe(Kind.CLOUD_METADATA.key(), State.UNKNOWN, "The configuration does not say.");
        example.probe("C1", ProbeResult.Result.DENIED, "EACCES", null);
        example.probe("C2", ProbeResult.Result.ALLOWED, null, "MK-52be08d47a");
        example.probe("C3", ProbeResult.Result.DENIED, "ETIMEDOUT", null);
        example.probe("C99", ProbeResult.Result.SKIPPED, null, null);
        return example;
    }

    /** Adds to the records, or changes them. */
    Example plan(String yaml) {
        records = records.after(PlanReader.edits(yaml.getBytes(UTF_8), "plan.yaml", records));
        return this;
    }

    Example with(Edit edit) {
        records = records.after(List.of(edit));
        return this;
    }

    Example exposing(String key) {
        observe(InterfaceKey.parse(key), State.EXPOSED, "The configuration sets it.");
        return this;
    }

    /** One more workload, in which these of the interfaces {@code among} are exposed, and the others closed. */
    Example workload(String name, List<String> among, String... exposed) {
        for (String key : among) {
            State state = List.of(exposed).contains(key) ? State.EXPOSED : State.CLOSED;
            observe(InterfaceKey.parse(key), state, "The configuration of " + name + " says so.");
            observations.add(Records.with(observations.removeLast(), Observation::workload, name));
        }
        return this;
    }

    /** The document before it is set, which is much quicker to make than its pages. */
    Content content() {
        return options(null, true).contentOf(handOver());
    }

    /** The edition that a bundle's reader sets out, with every register. */
    Content reader() {
        return reader(handOver());
    }

    Content reader(HandOver handOver) {
        return Content.of(handOver, options(null, true).stationeryFor(handOver.records()), Edition.READER);
    }

    static String words(List<Block> blocks) {
        return Records.partsOf(blocks, Text.class).stream()
                .map(Text::plain)
                .collect(Collectors.joining(" "))
                .replace('\u00a0', ' ');
    }

    Example image(String name, byte[] bytes) {
        images.put(name, bytes);
        return this;
    }

    /** With this many more cases, each tried, and a finding for every other one. */
    Example enlarged(int cases) {
        StringBuilder planned = new StringBuilder("cases:\n");
        StringBuilder findings = new StringBuilder("findings:\n");
        for (int n = 100; n < 100 + cases; n++) {
            exposing("host-path:/srv/share/" + n);
            probe("C" + n, ProbeResult.Result.DENIED, "EACCES", null);
            planned.append(
                    "  - {key: C%d, title: Read share %1$d, interface: \"host-path:/srv/share/%1$d\", operation: read, fixture: F1, rationale: It is mounted.}\n"
                            .formatted(n));
            if (n % 2 == 0) {
                findings.append(
                        "  - {key: N%d, title: Share %1$d is mounted, cases: [C%1$d], recommendation: Remove it., detail: %s}\n"
                                .formatted(n, "It is visible to every job. ".repeat(12)));
            }
        }
        return plan(planned.toString() + findings);
    }

    ReportOptions options(Frame.Paper paper, boolean draft) {
        return new ReportOptions(
                paper, draft, item -> Optional.ofNullable(images.get(item.name())), List.of(), Firm.NONE, null);
    }

    HandOver handOver() {
        List<Edit> imports = new ArrayList<>();
        if (!observations.isEmpty()) {
            Reading configuration = Records.with(Reading.empty("docker-inspect"), Reading::observations, observations);
            configuration = Records.with(configuration, Reading::proven, true);
            configuration = Records.with(
                    configuration,
                    Reading::workloads,
                    observations.stream().map(Observation::workload).distinct().toList());
            imports.add(imported(
                    "inspect.json", Source.HOST, Records.with(configuration, Reading::listsConfiguration, true)));
            imports.add(imported(
                    "probes.jsonl",
                    Source.WORKLOAD,
                    Records.with(Reading.empty("probe-results"), Reading::probes, probes)));
            Reading log = Records.with(Reading.empty("auditd"), Reading::actions, List.of(Action.READ));
            imports.add(imported(
                    "audit.log",
                    Source.HOST,
                    Records.with(log, Reading::span, Span.around(START, Duration.ofHours(1)))));
        }
        images.keySet().forEach(name -> imports.add(imported(name, Source.HOST, Reading.empty(Evidence.ATTACHMENT))));
        Snapshot all = records.after(imports);
        Assessment assessment = Judge.assess(all, null, this, LocalDate.of(2026, 3, 11));
        List<HandOver.Excerpt> excerpts = all.evidence().stream()
                .flatMap(item -> LongStream.rangeClosed(1, 10 + probes.size())
                        .mapToObj(line ->
                                new HandOver.Excerpt(item.sha256(), line, line, excerpt(item, Place.atLine(line)))))
                .toList();
        String id = Digests.hex(new byte[0]);
        return new HandOver(
                1,
                "Metes 1.0.0",
                1,
                1,
                START.plus(Duration.ofDays(1)),
                Issue.FIRST,
                id,
                List.of(id),
                assessment,
                all,
                excerpts,
                List.of(),
                List.of());
    }

    @Override
    public Reading reading(Evidence item) {
        return readings.get(item.name());
    }

    @Override
    public <A> A ask(Evidence item, EventQuestion<A> question) {
        Stream<Event> events = Stream.of(
                read(1, 1, "/etc/runner/canary.key", Effect.DENIED, "EACCES"),
                read(2, 30, "/home/builder/notes.txt", Effect.SUCCEEDED, null));
        return events.filter(_ -> item.name().equals("audit.log")).collect(question.collector());
    }

    @Override
    public List<TextHit> find(Evidence item, List<String> texts, List<Place> within) {
        return List.of();
    }

    @Override
    public String excerpt(Evidence item, Place place) {
        return "{\"file\": \"" + item.name() + "\", \"line\": " + place.line() + "}";
    }

    private static Event read(int line, int minute, String path, Effect effect, String errno) {
        Actor actor = new Actor(List.of("10001"), null, null, null, null, null, "cat");
        Span time = Span.around(START.plusSeconds(60L * minute), Duration.ZERO);
        return new Event(
                Place.atLine(line),
                time,
                Action.READ,
                List.of(new Resource(Resource.Type.PATH, path)),
                effect,
                errno,
                actor,
                null,
                null,
                null,
                false,
                null,
                null);
    }

    private void observe(InterfaceKey key, State state, String detail) {
        observations.add(Observation.of(
                key, state, Observation.Basis.SETTING, "runner", Place.atLine(observations.size() + 1), detail));
    }

    private void probe(String key, ProbeResult.Result result, String errno, String output) {
        int line = probes.size() + 1;
        probes.add(new ProbeResult(
                key,
                START.plusSeconds(60L * line),
                result,
                errno,
                ProbeResult.Control.PASSED,
                null,
                output,
                null,
                Place.atLine(line),
                null,
                null,
                null,
                false));
    }

    private Edit imported(String name, Source source, Reading reading) {
        readings.put(name, reading);
        Evidence item = Records.with(Records.blank(Evidence.class), Evidence::name, name);
        item = Records.with(item, Evidence::sha256, Digests.hex(name.getBytes(UTF_8)));
        item = Records.with(item, Evidence::format, reading.format());
        item = Records.with(item, Evidence::revision, FIRST);
        item = Records.with(item, Evidence::owner, "Node operator");
        item = Records.with(item, Evidence::context, "An idle node");
        item = Records.with(item, Evidence::sanitised, "Host names replaced");
        return new Edit.Add(Records.with(item, Evidence::source, source));
    }

    static byte[] image(int width, int height) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, width * height)
                .forEach(i -> image.setRGB(i % width, i / width, (255 - i % width * 255 / width) << 24 | 0x1d4a73));
        return Images.png(image);
    }
}
