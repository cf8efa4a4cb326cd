package app.metes.seal.key;

import app.metes.model.BadInput;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.security.AuthProvider;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.DERUTF8String;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x500.X500NameBuilder;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509ExtensionUtils;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.ContentSigner;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.jspecify.annotations.Nullable;

/** An unlocked RSA or ECDSA key with its certificate, and any certificates that lead from there to a CA. */
public final class SigningKey implements AutoCloseable {
    private static final int LONGEST_NAME = 64;
    private static final Duration LIFETIME = Duration.ofDays(3653);
    /** So that a new key works on a machine whose clock is behind. */
    private static final Duration BACKDATING = Duration.ofDays(1);

    private final PrivateKey key;
    private final List<X509Certificate> chain;

    private final @Nullable AuthProvider token;

    SigningKey(PrivateKey key, List<X509Certificate> chain, @Nullable AuthProvider token) {
        this.token = token;
        this.key = key;
        this.chain = List.copyOf(chain);
    }

    public static SigningKey read(Path pkcs12, char[] passphrase) {
        return KeyFile.read(pkcs12, passphrase);
    }

    /** A new key, in memory, with a self-signed certificate that can vouch for no other. */
    public static SigningKey generate(String name, KeyAlgorithm algorithm) {
        String holder = name.strip();
        if (holder.isEmpty() || holder.length() > LONGEST_NAME || holder.chars().anyMatch(Character::isISOControl)) {
            throw new BadInput("A key needs its holder's name: one line of at most " + LONGEST_NAME + " characters.");
        }
        X500Name subject = new X500NameBuilder()
                .addRDN(BCStyle.CN, new DERUTF8String(holder))
                .build();
        Instant now = Instant.now();
        try {
            KeyPair pair = algorithm.generate();
            var certificate = new JcaX509v3CertificateBuilder(
                            subject,
                            new BigInteger(127, new SecureRandom()).setBit(126),
                            Date.from(now.minus(BACKDATING)),
                            Date.from(now.plus(LIFETIME)),
                            subject,
                            pair.getPublic())
                    .addExtension(Extension.basicConstraints, true, new BasicConstraints(false))
                    .addExtension(
                            Extension.keyUsage, true, new KeyUsage(KeyUsage.digitalSignature | KeyUsage.nonRepudiation))
                    .addExtension(
                            Extension.subjectKeyIdentifier,
                            false,
                            new JcaX509ExtensionUtils().createSubjectKeyIdentifier(pair.getPublic()))
                    .build(signerFor(pair.getPrivate()).build(pair.getPrivate()));
            return new SigningKey(
                    pair.getPrivate(), List.of(new JcaX509CertificateConverter().getCertificate(certificate)), null);
        } catch (GeneralSecurityException | IOException | OperatorCreationException e) {
            throw new IllegalStateException("Cannot make a key", e);
        }
    }

    public String name() {
        return signer().name();
    }

    public Signer signer() {
        return Signer.of(certificate());
    }

    public String certificatePem() {
        return signer().pem();
    }

    /** The bytes of a PKCS#12 file. */
    public byte[] pkcs12(char[] passphrase) {
        return KeyFile.write(key, chain, passphrase);
    }

    /** Nobody could trust a signature that its certificate's dates or uses forbid, so none is made. */
    public void requireValidAt(Instant time) {
        Optional<String> objection = CertificateUse.SIGNING.objection(certificate(), time);
        if (objection.isPresent()) {
            throw new BadInput(objection.get() + " Use another key"
                    + (signer().validAt(time) ? "." : ", or check this computer's clock."));
        }
    }

    X509Certificate certificate() {
        return chain.getFirst();
    }

    public List<X509Certificate> chain() {
        return chain;
    }

    ContentSigner contentSigner() throws OperatorCreationException {
        return (token == null ? signerFor(key) : signerFor(key).setProvider(token)).build(key);
    }

    /** Locks a token again. */
    @Override
    public void close() {
        if (token != null) {
            TokenKeys.logOut(token);
        }
    }

    private static JcaContentSignerBuilder signerFor(PrivateKey key) {
        return new JcaContentSignerBuilder(key.getAlgorithm().equals("RSA") ? "SHA256withRSA" : "SHA256withECDSA");
    }
}
