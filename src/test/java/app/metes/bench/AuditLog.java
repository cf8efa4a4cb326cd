package app.metes.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Writes a raw audit log in which neighbouring events sometimes interleave. The same seed gives the same bytes. */
public final class AuditLog {
    private AuditLog() {}

    /** Arguments: the file, and the least number of lines. */
    public static void main(String[] arguments) throws IOException {
        try (Writer out = Files.newBufferedWriter(Path.of(arguments[0]))) {
            write(out, Integer.parseInt(arguments[1]), 1);
        }
    }

    /** @return the number of events */
    public static int write(Appendable out, int lines, long seed) throws IOException {
        Workloads node = new Workloads(seed);
        int events = 0;
        for (int written = 0; written < lines; events += 2) {
            List<String> records = event(node, events);
            int cut = node.random.nextInt(8) == 0 ? 1 : records.size();
            records.addAll(cut, event(node, events + 1));
            for (String record : records) {
                out.append(record).append('\n');
            }
            written += records.size();
        }
        return events;
    }

    private static List<String> event(Workloads node, int serial) {
        String millis = Long.toString(node.tick().toEpochMilli());
        String stamp =
                " msg=audit(" + millis.substring(0, 10) + "." + millis.substring(10) + ":" + (1000 + serial) + "): ";
        int uid = node.pod().uid();
        String program = node.program();
        String path = node.path();
        int kind = node.random.nextInt(10);
        boolean denied = node.random.nextInt(40) == 0;
        List<String> records = new ArrayList<>();
        if (denied && kind > 1) {
            records.add("type=AVC" + stamp + "apparmor=\"DENIED\" operation=\"open\" profile=\"docker-default\" name=\""
                    + path + "\" pid=" + (2000 + serial / 5) + " comm=\"" + program
                    + "\" requested_mask=\"r\" denied_mask=\"r\" fsuid=" + uid + " ouid=0");
        }
        records.add("type=SYSCALL" + stamp + "arch=c000003e syscall=" + (kind == 0 ? 42 : kind == 1 ? 59 : 257)
                + (denied ? " success=no exit=-13" : " success=yes exit=" + (kind < 2 ? 0 : 3)) + " a0="
                + (kind == 0 ? "3" : "ffffff9c")
                + " a1=7ffd" + node.hex(8) + " a2=" + (kind == 2 ? "241" : "80000") + " a3=0 items=" + Math.min(kind, 1)
                + " ppid=1999 pid=" + (2000 + serial / 5) + " auid=4294967295"
                + " uid=# gid=# euid=# suid=# fsuid=# egid=# sgid=# fsgid=#".replace("#", Integer.toString(uid))
                + " tty=(none) ses=4294967295 comm=\"" + program + "\" exe=\"/usr/bin/" + program
                + "\" subj=docker-default key=\"watch\"");
        HexFormat hex = HexFormat.of().withUpperCase();
        if (kind == 0) {
            records.add("type=SOCKADDR" + stamp + "saddr=020001BBC63364" + hex.toHexDigits((byte) node.host())
                    + "0000000000000000");
        } else {
            if (kind == 1) {
                records.add("type=EXECVE" + stamp + "argc=2 a0=\"" + program + "\" a1=\"" + path + "\"");
            }
            records.add("type=CWD" + stamp + "cwd=\"/workspace\"");
            records.add(
                    "type=PATH" + stamp + "item=0 name=\""
                            + (kind == 1 ? "/usr/bin/" + program : path.replace("/workspace/", ""))
                            + "\" inode=" + (path.hashCode() >>> 10)
                            + " dev=fd:01 mode=0100644 ouid=0 ogid=0 rdev=00:00 nametype=NORMAL cap_fp=0 cap_fi=0 cap_fe=0 cap_fver=0 cap_frootid=0");
        }
        records.add("type=PROCTITLE" + stamp + "proctitle=" + hex.formatHex((program + "\0" + path).getBytes(UTF_8)));
        return records;
    }
}
