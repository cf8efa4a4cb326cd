package app.metes.formats.log.transcript;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogPart;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.json.JsonRecords;
import app.metes.model.fact.Action;
import app.metes.model.fact.Resource;
import app.metes.text.Node;
import app.metes.text.Times;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Pairs the tool calls in one part of a transcript with their answers, which may lie in the next part. */
final class ToolCalls implements JsonRecords.Sink {
    /** A call that is written again follows its first copy closely, so only a part's first few can be copies. */
    private static final int NEAR_THE_TOP = 8;

    private record Call(
            String name,
            String intent,
            EventBuilder event,
            @Nullable Instant at,
            boolean counted) {}

    private final LogPart part;
    private final LogTally tally;
    private final Times times;
    private final Dialect dialect;
    private final List<Call> calls = new ArrayList<>();
    private final Map<String, Call> byId = new HashMap<>();
    private final Map<String, Call> waiting = new HashMap<>();
    private @Nullable String directory;
    private Node attachments = Node.MISSING;
    private boolean below;

    ToolCalls(LogPart part, LogTally tally, Times times, Dialect dialect) {
        this.part = part;
        this.tally = tally;
        this.times = times;
        this.dialect = dialect;
    }

    /** Sets the working directory of the calls that follow, where the record gives one. */
    ToolCalls in(@Nullable String workingDirectory) {
        directory = workingDirectory == null ? directory : workingDirectory;
        return this;
    }

    /** Starts a conversation whose ids are its own, and whose long texts are kept apart by digest. */
    void begin(Node longTexts) {
        byId.clear();
        waiting.clear();
        attachments = longTexts;
    }

    /** @param id empty where the transcript gives none; the next answer without one is then this call's */
    void call(String id, Node at, Node time, String name, Node arguments) {
        add(id, at, time, name, arguments, true);
    }

    /** A call that another call made on its way. It is shown, and is no record of its own. */
    void innerCall(String id, Node at, Node time, String name, Node arguments) {
        add(id, at, time, name, arguments, false);
    }

    /** Whether this call has been met, here or just above. */
    boolean knows(String id) {
        return !id.isEmpty()
                && (byId.containsKey(id)
                        || (!below
                                && calls.size() < NEAR_THE_TOP
                                && part.before().get().contains('"' + id + '"')));
    }

    /** The first answer stands. */
    void answer(String id, Node time, CallResult result) {
        Call call = waiting.remove(id);
        if (call != null) {
            Instant ended = time.isScalar() ? times.parse(time.textOr("")).instant() : null;
            result.fill(call.event().between(call.at(), ended));
        }
    }

    void warn(Node at, String text) {
        if (!below) {
            tally.warn(at.line(), text);
        }
    }

    @Override
    public void record(Node record, String prefix) {
        dialect.translate().accept(record, this);
    }

    @Override
    public boolean readQuickly(String json, long line) {
        return below ? !holdsAny(json, waiting.keySet()) : json.endsWith("}") && !holdsAny(json, dialect.words());
    }

    @Override
    public Set<String> fields() {
        return dialect.fields();
    }

    @Override
    public boolean wantsMore() {
        return !below || !waiting.isEmpty();
    }

    @Override
    public void finish(LogPart end) {
        if (below) {
            return;
        }
        below = true;
        if (!waiting.isEmpty()) {
            JsonRecords.read(end.next(), LogTally.withoutEvents(), this);
        }
        for (Call call : calls) {
            if (call.counted()) {
                tally.recordOf(call.event().build());
            } else {
                tally.event(call.event().build());
            }
        }
    }

    private void add(String id, Node at, Node time, String name, Node arguments, boolean counted) {
        if (below) {
            waiting.remove(id.isEmpty() ? id : "");
            return;
        }
        CallArguments given = new CallArguments(arguments, directory, attachments);
        Call earlier = id.isEmpty() ? null : byId.get(id);
        // Each request to a model repeats the conversation so far.
        if (earlier != null && earlier.name().equals(name) && earlier.intent().equals(given.intent())) {
            return;
        }
        Instant began = time.isScalar() ? tally.time(times.parse(time.textOr("")), at.line()) : null;
        if (!time.isScalar()) {
            tally.warn(at.line(), "This tool call has no time, so it cannot be set beside the host's records.");
        }
        EventBuilder event = new EventBuilder(at.line() == 1 ? at.place() : at.lines())
                .at(began)
                .action(Action.TOOL_CALL)
                .onlyStated()
                .names(Resource.Type.TOOL, name)
                .names(given.named())
                .intent(given.intent())
                .unsandboxedBy(given.unsandboxedBy());
        Call call = new Call(name, given.intent(), event, began, counted);
        calls.add(call);
        byId.put(id, call);
        waiting.put(id, call);
    }

    private static boolean holdsAny(String json, Collection<String> texts) {
        for (String text : texts) {
            if (json.contains(text)) {
                return true;
            }
        }
        return false;
    }
}
