package app.metes.ui.workspace;

/** Whether what the window shows is in the file. */
public enum Saving {
    CHECKING("Checking the file…"),
    SAVED("Saved"),
    SAVING("Saving…"),
    READ_ONLY("Read-only"),
    LOST("The file cannot be reached");

    private final String title;

    Saving(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
