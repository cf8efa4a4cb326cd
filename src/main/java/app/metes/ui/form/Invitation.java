package app.metes.ui.form;

import org.kordamp.ikonli.feather.Feather;

/** What an empty list says of the records that belong in it. */
public record Invitation(Feather icon, String title, String explanation) {}
