package app.metes.evidence;

import app.metes.formats.stream.OrderedWork;
import app.metes.model.Progress;
import app.metes.model.record.Evidence;
import app.metes.secret.SecretScan;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The values that an item's own text gives away as secrets, whatever its format. */
public record StoredSecrets(AnswerCache cache) {
    /** Any more are still masked where the text names them. */
    private static final int MOST = 5000;

    private static final String KEY = AnswerCache.key("secrets");

    record SecretValues(List<String> values) {}

    public List<String> in(Evidence item, Progress progress) {
        return cache.get(item, KEY, SecretValues.class, () -> scan(new StoredFile(cache.engagement(), item), progress))
                .values();
    }

    private static SecretValues scan(StoredFile file, Progress progress) {
        Set<String> values = new LinkedHashSet<>();
        Consumer<List<String>> keep =
                found -> found.stream().takeWhile(_ -> values.size() < MOST).forEach(values::add);
        if (file.isText() && file.sliceCount() == 1) {
            keep.accept(SecretScan.valuesIn(file.slice(0).text()));
        } else if (file.isText()) {
            try (OrderedWork<List<String>> work = new OrderedWork<>(keep)) {
                IntStream.range(0, file.sliceCount()).forEach(index -> {
                    progress.report("Looking for secrets", (double) index / file.sliceCount());
                    work.submit(
                            file.chunk(index).length(),
                            () -> SecretScan.valuesIn(file.slice(index).text()));
                });
                work.finish();
            }
        }
        return new SecretValues(List.copyOf(values));
    }
}
