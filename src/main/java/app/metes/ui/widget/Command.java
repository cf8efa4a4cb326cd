package app.metes.ui.widget;

/** Something that the user can choose to do, shown as a button, a link or a search result. */
public record Command(String label, Runnable run) {}
