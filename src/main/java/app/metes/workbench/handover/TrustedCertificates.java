package app.metes.workbench.handover;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.seal.key.Signer;
import app.metes.seal.key.Trust;
import app.metes.store.AtomicFiles;
import app.metes.workbench.UserFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The certificates that the window remembers as trusted, in one PEM file. The command line trusts only what it is given. */
public record TrustedCertificates(Path folder) {
    public static TrustedCertificates remembered() {
        return new TrustedCertificates(UserFolder.path());
    }

    /** Only the certificates in these files, and none that is remembered. */
    public static Trust given(List<Path> files) {
        return Trust.read(files);
    }

    public Trust trust() {
        return file().toFile().length() == 0 ? Trust.NOBODY : Trust.read(List.of(file()));
    }

    public List<Signer> list() {
        return trust().signers();
    }

    /** Trusts each certificate in a PEM or DER file. */
    public void add(Path certificates) {
        keep(Stream.concat(list().stream(), Trust.read(List.of(certificates)).signers().stream()));
    }

    public void add(Signer signer) {
        keep(Stream.concat(list().stream(), Stream.of(signer)));
    }

    public void remove(Signer signer) {
        keep(list().stream().filter(kept -> !kept.equals(signer)));
    }

    private void keep(Stream<Signer> signers) {
        AtomicFiles.createFolder(folder);
        AtomicFiles.write(
                file(),
                signers.distinct()
                        .map(Signer::pem)
                        .collect(Collectors.joining())
                        .getBytes(UTF_8));
    }

    private Path file() {
        return folder.resolve("trusted.pem");
    }
}
