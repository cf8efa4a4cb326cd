package app.metes.seal.key;

import app.metes.model.Term;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.ECGenParameterSpec;

/** The kinds of key that Metes makes: RSA of 3,072 bits, which the most other programs take, or ECDSA on P-256. */
public enum KeyAlgorithm implements Term {
    RSA,
    ECDSA;

    @Override
    public String title() {
        return name();
    }

    KeyPair generate() throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(this == RSA ? "RSA" : "EC");
        if (this == RSA) {
            generator.initialize(3072);
        } else {
            generator.initialize(new ECGenParameterSpec("secp256r1"));
        }
        return generator.generateKeyPair();
    }
}
