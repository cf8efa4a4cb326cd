package app.metes.judge.signal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** Remembers a pure function's results, since a log names the same few actors and hosts again and again. Thread-safe. */
final class OncePerValue<K, V> {
    /** Of the keys and results as text. Whatever comes later is worked out each time. */
    static final int MOST_CHARACTERS = 2 << 20;

    private final Function<K, V> function;
    private final Map<K, V> known = new ConcurrentHashMap<>();
    private final AtomicLong room = new AtomicLong(MOST_CHARACTERS);

    OncePerValue(Function<K, V> function) {
        this.function = function;
    }

    V get(K key) {
        V value = known.get(key);
        if (value == null) {
            value = function.apply(key);
            if (room.get() > 0 && room.addAndGet(-(key + " " + value).length()) >= 0) {
                known.put(key, value);
            }
        }
        return value;
    }
}
