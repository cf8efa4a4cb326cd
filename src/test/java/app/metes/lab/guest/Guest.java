package app.metes.lab.guest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.lab.Lab;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** A machine under qemu, with cgroup v2, AppArmor, auditd, Docker and Podman. It has no network card, and ends with its lab. */
final class Guest {
    private static final Path UNPACKED = Lab.CACHE.resolve("guest");

    private final Lab lab;
    private final BufferedReader answers;
    private final Writer scripts;

    private Guest(Lab lab) throws IOException {
        this.lab = lab;
        SocketChannel port =
                SocketChannel.open(UnixDomainSocketAddress.of(lab.scratch().resolve("guest.sock")));
        answers = new BufferedReader(Channels.newReader(port, UTF_8));
        scripts = Channels.newWriter(port, UTF_8);
    }

    /** Skips the test, and says why, unless this machine has all that a guest needs. */
    static Lab openLab() throws IOException {
        Lab.require(System.getProperty("os.arch").equals("amd64"), "its guest needs an x86-64 machine");
        Lab.require(
                !Boolean.getBoolean("metes.lab") || Files.isDirectory(UNPACKED),
                "its guest has no kernel (packaging/lab.sh fetches one)");
        return Lab.open("qemu-system-x86_64", "mke2fs", "dash", "perl", "dockerd", "podman", "runc");
    }

    static Guest boot(Lab lab) throws IOException {
        for (String name : List.of("boot.sh", "init.sh", "worker.profile")) {
            try (var text = Guest.class.getResourceAsStream(name)) {
                Files.copy(text, lab.scratch().resolve(name));
            }
        }
        lab.background("exec sh boot.sh '%s'".formatted(UNPACKED), "guest.log");
        assertThat(lab.await("grep -q 'waiting for connection' guest.log").exit())
                .as(() -> console(lab))
                .isZero();
        Guest guest = new Guest(lab);
        guest.answer();
        return guest;
    }

    /** Runs a script as the guest's root, in /srv. */
    Lab.Output sh(String script) throws IOException {
        scripts.append(encoded(script.getBytes(UTF_8))).append('\n').flush();
        String[] parts = answer().split(" ", -1);
        return new Lab.Output(Integer.parseInt(parts[0]), decoded(parts[1]), decoded(parts[2]));
    }

    /** Copies a folder into the guest's /root. */
    void send(Path folder) throws IOException {
        String archive = lab.sh("tar -C %s -cz %s | base64".formatted(folder.getParent(), folder.getFileName()))
                .succeeded();
        sh("echo '%s' | base64 -d | tar -C /root -xz".formatted(archive)).succeeded();
    }

    /** Saves what a command prints in the guest as this file of the scratch folder. */
    Path save(String command, String name) throws IOException {
        String bytes =
                sh("{ %s; } >/run/saved; base64 /run/saved".formatted(command)).succeeded();
        return Files.write(lab.write(name, ""), Base64.getMimeDecoder().decode(bytes));
    }

    private String answer() throws IOException {
        String line = answers.readLine();
        assertThat(line).as(() -> "The guest has ended.\n" + console(lab)).isNotNull();
        return line;
    }

    private static String console(Lab lab) {
        return lab.run("tail", "-n", "40", "guest.log").text();
    }

    private static String encoded(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    private static String decoded(String text) {
        return new String(Base64.getDecoder().decode(text), UTF_8);
    }
}
