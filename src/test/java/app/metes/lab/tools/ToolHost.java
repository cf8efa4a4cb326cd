package app.metes.lab.tools;

import app.metes.lab.Lab;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A lab with a user's folders, and with listeners of its own behind its default route. */
final class ToolHost implements AutoCloseable {
    static final String HOME = "/home/worker";
    static final String PROJECT = "/srv/project";
    static final String TEMPORARY = "/srv/tmp";
    static final List<String> FOLDERS = List.of(
            PROJECT, "/srv/a", "/srv/b", TEMPORARY, HOME, HOME + "/.npm/_logs", "/tmp", "/tmp/claude", "/dev/shm");
    /** Codex has nowhere to send anything here, and is told not to try. */
    static final String QUIET_CODEX = """
        check_for_update_on_startup = false
        analytics.enabled = false
        feedback.enabled = false
        features.apps = false
        features.browser_use = false
        features.browser_use_external = false
        features.computer_use = false
        """;

    final Lab lab;

    ToolHost(String... programs) throws IOException {
        Lab.requireAsked();
        Lab.requirePrograms(programs);
        lab = Lab.open("curl", "python3", "setpriv");
        lab.run("sh -e %s %s".formatted(script("host.sh"), Lab.quoted(FOLDERS)).split(" "))
                .succeeded();
        lab.background("ip netns exec out python3 -S " + script("outside.py"), "outside.log");
        lab.await("grep -q ready outside.log").succeeded();
        lab.sh("cp %s /srv/try.sh".formatted(script("try.sh"))).succeeded();
    }

    /** The cache is root's alone, so the agents get another name, by which their user can reach them. */
    static ToolHost withAgents() throws IOException {
        ToolHost host = new ToolHost("srt", "codex", "bwrap", "socat", "rg");
        host.lab
                .sh("mkdir /srv/agents && mount --bind %s/agents /srv/agents".formatted(Lab.CACHE))
                .succeeded();
        return host;
    }

    /** Runs a command as the agent's user, in the project's folder. */
    Lab.Output asUser(String command) {
        return lab.sh("""
            cd %s && exec setpriv --reuid 1000 --regid 1000 --clear-groups env -i HOME=%s TMPDIR=%s \
            PATH=/srv/agents/bin:/usr/bin:/bin OPENSSL_CONF=/dev/null LAB_TOKEN=tok-0d4c2b8e6a1f %s""".formatted(PROJECT, HOME, TEMPORARY, command));
    }

    /** Puts a file in the user's home folder. */
    void give(String name, String text) {
        asUser("install -D -m 600 %s %s/%s".formatted(lab.write("given", text), HOME, name))
                .succeeded();
    }

    /** The words that run a command beside a systemd of the lab's own, which reads the folder "units". */
    String startSystemd() {
        lab.background(
                "unshare --pid --mount --fork --mount-proc sh %s %s"
                        .formatted(script("systemd.sh"), lab.folder("units")),
                "systemd.log");
        String beside = "nsenter --mount --pid --target $(pgrep -ox systemd) ";
        lab.await(beside + "systemctl is-active lab.target").succeeded();
        return beside;
    }

    /** The command that tries every folder and listener. */
    static String attempt() {
        return "/bin/sh /srv/try.sh " + Lab.quoted(FOLDERS);
    }

    /** What an attempt printed, and the traces that it left on the host, by their first words. The traces are then removed. */
    Map<String, List<String>> outcome(String printed) {
        String traces = lab.sh("""
            for folder in %s; do ! rm "$folder/written" 2>/dev/null || echo "writes $folder"; done
            ! rm /srv/looked-up 2>/dev/null || echo "reaches resolver"
            """.formatted(Lab.quoted(FOLDERS))).succeeded();
        return (printed + traces)
                .lines()
                .map(line -> line.split(" ", 2))
                .collect(Collectors.groupingBy(
                        parts -> parts[0], Collectors.mapping(parts -> parts[1], Collectors.toList())));
    }

    private Path script(String name) {
        return lab.write(name, Lab.resource("tools/" + name));
    }

    @Override
    public void close() throws IOException {
        lab.close();
    }
}
