package app.metes.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.formats.spi.ReadOptions;
import app.metes.model.Digests;
import app.metes.model.fact.EventQuestion;
import app.metes.model.record.Evidence;
import app.metes.plan.Json;
import app.metes.store.EngagementFile;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Answers about evidence, kept as JSON in the engagement under all that they depend on. The cache's seal covers the build. */
public record AnswerCache(EngagementFile engagement, boolean enabled, long era) {
    public AnswerCache(EngagementFile engagement, boolean enabled) {
        this(engagement, enabled, engagement.cache().era());
    }

    <A> A get(Evidence item, String key, Class<A> type, Supplier<A> compute) {
        return find(item, key, type).orElseGet(() -> {
            A answer = compute.get();
            put(item, key, answer);
            return answer;
        });
    }

    /** An entry that no longer parses is merely a miss. */
    <A> Optional<A> find(Evidence item, String key, Class<A> type) {
        return findBytes(item, key).flatMap(json -> {
            try {
                return Optional.ofNullable(Json.MAPPER.readValue(json, type));
            } catch (IOException _) {
                return Optional.empty();
            }
        });
    }

    Optional<byte[]> findBytes(Evidence item, String key) {
        return enabled ? engagement.cache().get(item.sha256(), key) : Optional.empty();
    }

    public void put(Evidence item, String key, Object answer) {
        if (enabled) {
            putBytes(item, key, Json.compact(answer).getBytes(UTF_8));
        }
    }

    void putBytes(Evidence item, String key, byte[] answer) {
        if (enabled) {
            engagement.cache().put(item.sha256(), key, answer, era);
        }
    }

    public static String key(String kind, @Nullable Object... dependsOn) {
        String all = Arrays.stream(dependsOn).map(String::valueOf).collect(Collectors.joining("\0"));
        return kind + "/" + Digests.hex(all.getBytes(UTF_8));
    }

    static String answerKey(Evidence item, ReadOptions options, EventQuestion<?> question) {
        return key("answer", scanKey(item, options), question.getClass().getName(), Json.compact(question));
    }

    public static String scanKey(Evidence item, ReadOptions options) {
        return key("scan", item.name(), item.format(), options.zone(), options.date(), options.mapping());
    }
}
