package app.metes.formats.config.sandbox;

import app.metes.model.fact.Observation.Basis;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** What a sandbox has of one sort, such as mounts, and whether the file lists all of it. */
public final class Inventory<T> {
    private final List<T> items = new ArrayList<>();
    private final Setting<Boolean> whole;
    private final SourceFile file;

    Inventory(Origin sandbox) {
        file = sandbox.file();
        whole = new Setting<>(sandbox);
    }

    public void add(T item) {
        file.countItem();
        items.add(item);
    }

    public void removeIf(Predicate<T> unwanted) {
        items.removeIf(unwanted);
    }

    public List<T> items() {
        return Collections.unmodifiableList(items);
    }

    public void listedInFull(Origin where) {
        whole.put(true, Basis.SETTING, where, "");
    }

    /** True where nothing exists beyond the items. */
    public Setting<Boolean> whole() {
        return whole;
    }
}
