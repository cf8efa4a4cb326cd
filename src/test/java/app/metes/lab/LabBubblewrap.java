package app.metes.lab;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Bubblewrap, behind a wrapper script. The root's programs and libraries are mounted read-only before the flags given.
 * A flag such as {@code as:1000} names the user who starts it, in place of root.
 */
final class LabBubblewrap implements LabRuntime {
    private final Lab lab;

    LabBubblewrap(Lab lab) {
        Lab.requirePrograms("bwrap", "setpriv");
        this.lab = lab;
    }

    @Override
    public List<String> hardened() {
        return List.of(
                "as:1000 --unshare-all --unshare-user --disable-userns --uid 1000 --gid 1000 --cap-drop ALL --new-session --clearenv --setenv PATH /usr/bin:/bin --remount-ro /"
                        .split(" "));
    }

    @Override
    public List<String> mount(Path source, String inside, boolean readOnly) {
        return List.of(readOnly ? "--ro-bind" : "--bind", source.toString(), inside);
    }

    @Override
    public List<String> variable(String name, String value) {
        return List.of("--setenv", name, value);
    }

    @Override
    public LabSandbox start(String name, List<String> flags) {
        List<String> words = new ArrayList<>(
                List.of("bwrap", "--die-with-parent", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"));
        Stream.of("bin", "etc", "lib", "lib64", "usr")
                .filter(folder -> Files.exists(lab.root().resolve(folder)))
                .forEach(folder -> words.addAll(mount(lab.root().resolve(folder), "/" + folder, true)));
        words.addAll(flags);
        String user = flags.stream()
                .filter(flag -> flag.startsWith("as:"))
                .findFirst()
                .orElse("as:0");
        words.remove(user);
        words.addAll(
                0,
                List.of("setpriv", "--reuid=" + user.substring(3), "--regid=" + user.substring(3), "--clear-groups"));
        // Nothing can be mounted on a root that is read-only already.
        int remount = Collections.indexOfSubList(words, List.of("--remount-ro", "/"));
        if (remount >= 0) {
            Collections.rotate(words.subList(remount, words.size()), -2);
        }
        Path wrapper = lab.write(name + "/" + name + ".sh", "#!/bin/sh\nexec " + Lab.quoted(words) + " \"$@\"\n");
        wrapper.toFile().setExecutable(true);
        return new LabSandbox(
                lab,
                name,
                List.of(wrapper.toString()),
                Map.of(LabSandbox.Source.COMMAND, List.of(wrapper)),
                List.of("true"));
    }
}
