package app.metes.store;

import static java.nio.file.attribute.AclEntryFlag.DIRECTORY_INHERIT;
import static java.nio.file.attribute.AclEntryFlag.FILE_INHERIT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes files and folders that only their owner may use: by their mode, or on Windows by their access list. */
final class OwnerOnly {
    private OwnerOnly() {}

    static Path temporaryFile(Path folder, String prefix, String suffix) throws IOException {
        Path file = Files.createTempFile(folder, prefix, suffix, mode(folder, "rw-------"));
        restrict(file);
        return file;
    }

    /** With any that are missing above it. A folder that exists keeps its rights. */
    static void folder(Path folder) throws IOException {
        List<Path> missing = Stream.iterate(folder.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .takeWhile(Files::notExists)
                .toList();
        Files.createDirectories(folder, mode(folder, "rwx------"));
        missing.forEach(made -> restrict(made, FILE_INHERIT, DIRECTORY_INHERIT));
    }

    private static FileAttribute<?>[] mode(Path place, String mode) {
        return place.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }

    /**
     * Both the owner and the user are let in. What an elevated prompt makes is owned by the administrators, and on a share
     * the owner may be the server's own account.
     */
    private static void restrict(Path made, AclEntryFlag... flags) {
        AclFileAttributeView list = Files.getFileAttributeView(made, AclFileAttributeView.class);
        if (list == null) {
            return;
        }
        try {
            list.setAcl(Stream.concat(Stream.of(list.getOwner()), user(made).stream())
                    .distinct()
                    .map(principal -> AclEntry.newBuilder()
                            .setType(AclEntryType.ALLOW)
                            .setPrincipal(principal)
                            .setPermissions(AclEntryPermission.values())
                            .setFlags(flags)
                            .build())
                    .toList());
        } catch (IOException _) {
            // A FAT stick keeps no rights, and a share may not let its users set them. The drive's own then hold.
        }
    }

    private static Optional<UserPrincipal> user(Path place) {
        try {
            return Optional.of(place.getFileSystem()
                    .getUserPrincipalLookupService()
                    .lookupPrincipalByName(System.getenv("USERDOMAIN") + "\\" + System.getProperty("user.name")));
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
