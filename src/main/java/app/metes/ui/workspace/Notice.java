package app.metes.ui.workspace;

import app.metes.ui.widget.Command;
import app.metes.ui.widget.Tone;
import java.util.List;

/** A message across the top of the window. Good news goes away by itself. */
public record Notice(Tone tone, String text, List<Command> actions) {}
