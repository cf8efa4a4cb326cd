package app.metes.formats.archive;

import app.metes.model.BadInput;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.SortedMap;
import java.util.TreeMap;

/** Lists a folder's regular files. Links are not followed: one left by a workload could point at anything of yours. */
final class Folders {
    private Folders() {}

    /** By path within the folder. */
    static SortedMap<String, Path> list(Path folder, MemberVisitor visitor, Allowance allowance) throws IOException {
        Path root = folder.toRealPath();
        SortedMap<String, Path> files = new TreeMap<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                return Member.isClutter(name(directory)) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                allowance.members(folder.toString(), 1);
                if (!attributes.isRegularFile()) {
                    visitor.passedOver(new Member(name(file), null), "it is a link or a special file");
                } else if (!Member.isClutter(name(file))) {
                    String name = name(file);
                    while (files.putIfAbsent(name, file) != null) {
                        name += "_";
                    }
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                visitor.refused(new Member(name(file), null), BadInput.of(file, failure));
                return FileVisitResult.CONTINUE;
            }

            private String name(Path file) {
                return Member.printable(root.relativize(file).toString().replace(File.separatorChar, '/'));
            }
        });
        return files;
    }
}
