package app.metes.ui.evidence;

/** Readers give advice in the command line's terms. This puts it in the window's. */
final class WindowAdvice {
    private WindowAdvice() {}

    static String of(String message) {
        return message.replace("give --format attachment", "choose \"attachment\" as its Format")
                .replace("Leave out --format or --mapping", "Choose a Format or a Column mapping, not both")
                .replace("Leave out --format", "Choose no Format")
                .replace(
                        "Add one to the plan and give --mapping",
                        "Import it as an attachment, and then map its columns")
                .replace("with --zone", "under Zone")
                .replace("with --date", "under First day")
                .replace("--zone ", "");
    }
}
