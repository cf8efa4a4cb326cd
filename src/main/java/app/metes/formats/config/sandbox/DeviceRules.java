package app.metes.formats.config.sandbox;

/** Names what a device cgroup rule allows, by the paths under which Linux lists devices by number. */
public final class DeviceRules {
    private DeviceRules() {}

    /**
     * @param type a for all, b for block or c for character
     * @param numbers {@code major:minor}, either of which may be {@code *}
     */
    public static Given target(String type, String numbers, Origin origin) {
        if (!type.equals("b") && !type.equals("c")) {
            return new Given("/dev", "A device cgroup rule allows every device.", origin);
        }
        String sort = type.equals("b") ? "block" : "char";
        return new Given(
                "/dev/" + sort + "/" + numbers, "A device cgroup rule allows " + type + " " + numbers + ".", origin);
    }
}
