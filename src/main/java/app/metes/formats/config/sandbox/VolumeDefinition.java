package app.metes.formats.config.sandbox;

/**
 * What stands behind a named volume.
 *
 * @param device the local driver's option of that name, or empty
 */
public record VolumeDefinition(String driver, String device, Origin origin) {
    /** The local driver can make a volume of any host path. A network share begins with two slashes or a colon. */
    public static boolean isHostPath(String device) {
        return device.matches("(/(?!/)|[.~$]).*");
    }

    public void apply(Mount volume, Sandbox sandbox) {
        if (isHostPath(device)) {
            sandbox.mounts()
                    .add(Mount.of(Mount.Type.HOST_PATH, device, volume.inside(), volume.readOnly(), origin)
                            .remarking("The volume " + volume.source() + " stands for this path."));
        } else if (!device.isEmpty() && !device.equals("tmpfs") && !device.startsWith("//") && !device.contains(":")) {
            // An overlay, for one, names the host's folders among its options.
            sandbox.doubt(
                    KindSets.HOST_MOUNTS,
                    origin,
                    "The volume " + volume.source() + " mounts " + device + ".",
                    "It may show files of the host.");
        } else if (!driver.equals("local")) {
            sandbox.doubt(
                    KindSets.HOST_MOUNTS,
                    origin,
                    "The driver " + driver + " decides what the volume " + volume.source() + " holds.",
                    "It may be a folder of the host.");
        }
    }
}
