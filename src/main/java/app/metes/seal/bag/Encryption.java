package app.metes.seal.bag;

import app.metes.model.BadInput;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Date;
import org.bouncycastle.bcpg.HashAlgorithmTags;
import org.bouncycastle.bcpg.SymmetricKeyAlgorithmTags;
import org.bouncycastle.openpgp.PGPCompressedData;
import org.bouncycastle.openpgp.PGPEncryptedDataGenerator;
import org.bouncycastle.openpgp.PGPEncryptedDataList;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.PGPLiteralData;
import org.bouncycastle.openpgp.PGPLiteralDataGenerator;
import org.bouncycastle.openpgp.PGPPBEEncryptedData;
import org.bouncycastle.openpgp.bc.BcPGPObjectFactory;
import org.bouncycastle.openpgp.operator.bc.BcPBEDataDecryptorFactory;
import org.bouncycastle.openpgp.operator.bc.BcPBEKeyEncryptionMethodGenerator;
import org.bouncycastle.openpgp.operator.bc.BcPGPDataEncryptorBuilder;
import org.bouncycastle.openpgp.operator.bc.BcPGPDigestCalculatorProvider;

/** OpenPGP encryption to a passphrase, in the form that every GnuPG opens: AES-256 with an integrity check. */
public final class Encryption {
    /** The most hashing of the passphrase that the format can ask for. */
    private static final int STRETCHING = 0xff;

    private static final int BUFFER = 1 << 16;
    private static final long LARGEST = 2L << 30;

    private Encryption() {}

    /** Whether a file begins with the packet that says "encrypted to a passphrase", in its old or new form. */
    public static boolean recognises(byte[] start) {
        return start.length > 2
                && (start[0] == (byte) 0x8c || start[0] == (byte) 0xc3)
                && start[2] >= 4
                && start[2] <= 6;
    }

    public static void write(OutputStream out, char[] passphrase, BagWriter.Member content) throws IOException {
        try {
            var generator = new PGPEncryptedDataGenerator(
                    new BcPGPDataEncryptorBuilder(SymmetricKeyAlgorithmTags.AES_256).setWithIntegrityPacket(true));
            generator.addMethod(new BcPBEKeyEncryptionMethodGenerator(
                    passphrase, new BcPGPDigestCalculatorProvider().get(HashAlgorithmTags.SHA256), STRETCHING));
            try (OutputStream encrypted = generator.open(out, new byte[BUFFER]);
                    OutputStream literal = new PGPLiteralDataGenerator()
                            .open(encrypted, PGPLiteralData.BINARY, "", new Date(0), new byte[BUFFER])) {
                content.writeTo(literal);
            }
        } catch (PGPException e) {
            throw new IllegalStateException("Cannot encrypt", e);
        }
    }

    /** @throws BadInput where the passphrase is wrong */
    static ZipBytes read(Path path, char[] passphrase) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(path), BUFFER)) {
            if (!(new BcPGPObjectFactory(in).nextObject() instanceof PGPEncryptedDataList list
                    && list.get(0) instanceof PGPPBEEncryptedData data)) {
                throw new IOException("it is not encrypted to a passphrase");
            }
            Object content = new BcPGPObjectFactory(unlock(data, passphrase, path)).nextObject();
            if (content instanceof PGPCompressedData compressed) {
                content = new BcPGPObjectFactory(compressed.getDataStream()).nextObject();
            }
            if (!(content instanceof PGPLiteralData literal)) {
                throw new IOException("it holds no file");
            }
            ZipBytes bytes = ZipBytes.inMemory(literal.getInputStream(), Math.min(LARGEST, 20 * Files.size(path)));
            boolean whole = false;
            try {
                whole = data.isAEAD() || data.verify();
            } finally {
                if (!whole) {
                    bytes.close();
                }
            }
            if (!whole) {
                throw new IOException("it was changed after it was encrypted");
            }
            return bytes;
        } catch (PGPException e) {
            throw new IOException("its encryption is damaged", e);
        }
    }

    private static InputStream unlock(PGPPBEEncryptedData data, char[] passphrase, Path path) {
        try {
            return data.getDataStream(new BcPBEDataDecryptorFactory(passphrase, new BcPGPDigestCalculatorProvider()));
        } catch (PGPException e) {
            throw new BadInput(path + ": the bundle's passphrase is wrong.", e);
        }
    }
}
