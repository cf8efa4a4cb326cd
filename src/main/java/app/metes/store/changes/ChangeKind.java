package app.metes.store.changes;

import app.metes.model.Term;

/** Why a change was made. A new kind needs a new format version. */
public enum ChangeKind implements Term {
    CREATE,
    EDIT,
    UNDO,
    REDO,
    MERGE,
    PURGE,
    BLANK,
    RECOVER
}
