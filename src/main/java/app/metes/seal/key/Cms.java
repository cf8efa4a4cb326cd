package app.metes.seal.key;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.ProviderException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Set;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.cms.Attribute;
import org.bouncycastle.asn1.cms.AttributeTable;
import org.bouncycastle.asn1.cms.CMSAttributes;
import org.bouncycastle.asn1.cms.Time;
import org.bouncycastle.asn1.ess.ESSCertIDv2;
import org.bouncycastle.asn1.ess.SigningCertificateV2;
import org.bouncycastle.asn1.oiw.OIWObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaCertStore;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.CMSSignerDigestMismatchException;
import org.bouncycastle.cms.CMSTypedData;
import org.bouncycastle.cms.DefaultSignedAttributeTableGenerator;
import org.bouncycastle.cms.SignerInformation;
import org.bouncycastle.cms.jcajce.JcaSignerInfoGeneratorBuilder;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.RuntimeOperatorException;
import org.bouncycastle.operator.jcajce.JcaDigestCalculatorProviderBuilder;
import org.bouncycastle.tsp.TSPException;
import org.bouncycastle.tsp.TimeStampToken;
import org.bouncycastle.tsp.TimeStampTokenInfo;
import org.jspecify.annotations.Nullable;

/** Detached CAdES signatures, for PDFs and for manifests. */
public final class Cms {
    private static final Set<ASN1ObjectIdentifier> BROKEN_DIGESTS =
            Set.of(PKCSObjectIdentifiers.md5, OIWObjectIdentifiers.idSHA1);
    private static final String MISMATCH = "The bytes that it covers were changed after signing.";

    private static final String DAMAGED = "The signature itself is damaged.";

    private Cms() {}

    /** The bytes that are signed, which need not lie in one piece. */
    @FunctionalInterface
    public interface Content extends CMSTypedData {
        @Override
        default ASN1ObjectIdentifier getContentType() {
            return PKCSObjectIdentifiers.data;
        }

        @Override
        default Object getContent() {
            return this;
        }
    }

    /** Smart cards use paddings and curves that the platform lacks. Loaded only when something is verified. */
    private static final class Verifying {
        static final Provider PROVIDER = new BouncyCastleProvider();
    }

    /** @param time null for a PDF, where PAdES wants the time in the signature's dictionary and not here */
    public static byte[] sign(Content content, SigningKey key, @Nullable Instant time) throws IOException {
        try {
            var certificateId =
                    new ESSCertIDv2(Digests.sha256().digest(key.certificate().getEncoded()));
            var usual = new DefaultSignedAttributeTableGenerator(new AttributeTable(new Attribute(
                    PKCSObjectIdentifiers.id_aa_signingCertificateV2,
                    new DERSet(new SigningCertificateV2(certificateId)))));
            var generator = new CMSSignedDataGenerator();
            generator.addSignerInfoGenerator(new JcaSignerInfoGeneratorBuilder(
                            new JcaDigestCalculatorProviderBuilder().build())
                    .setSignedAttributeGenerator(parameters -> {
                        AttributeTable undated = usual.getAttributes(parameters).remove(CMSAttributes.signingTime);
                        return time == null
                                ? undated
                                : undated.add(CMSAttributes.signingTime, new Time(Date.from(time)));
                    })
                    .build(key.contentSigner(), key.certificate()));
            generator.addCertificates(new JcaCertStore(key.chain()));
            return generator.generate(content, false).getEncoded(ASN1Encoding.DER);
        } catch (GeneralSecurityException
                | OperatorCreationException
                | CMSException
                | RuntimeOperatorException
                | ProviderException e) {
            throw new BadInput("The key of " + key.name() + " cannot sign: " + e.getMessage(), e);
        }
    }

    /** @param statedTime the time given beside the signature, if any */
    public static SignatureCheck check(
            String field, Content content, byte[] signature, @Nullable Instant statedTime, Trust trust) {
        try {
            return check(field, new CMSSignedData(content, signature), CertificateUse.SIGNING, statedTime, trust);
        } catch (CMSException | RuntimeException | StackOverflowError e) {
            return SignatureCheck.broken(field, null, DAMAGED);
        }
    }

    private static SignatureCheck check(
            String field, CMSSignedData signed, CertificateUse use, @Nullable Instant statedTime, Trust trust) {
        Signer signer = null;
        try {
            if (signed.getSignerInfos().size() != 1) {
                return SignatureCheck.broken(field, null, "It does not have exactly one signer.");
            }
            SignerInformation info = signed.getSignerInfos().iterator().next();
            List<X509Certificate> offered = new ArrayList<>();
            X509Certificate own = null;
            for (X509CertificateHolder holder : signed.getCertificates().getMatches(null)) {
                offered.add(new JcaX509CertificateConverter().getCertificate(holder));
                own = info.getSID().match(holder) ? offered.getLast() : own;
            }
            if (own == null || !isBoundTo(info, own)) {
                return SignatureCheck.broken(field, null, "It does not hold the certificate with which it was made.");
            }
            signer = Signer.of(own);
            if (!info.verify(new JcaSimpleSignerInfoVerifierBuilder()
                    .setProvider(Verifying.PROVIDER)
                    .build(own.getPublicKey()))) {
                return SignatureCheck.broken(field, signer, MISMATCH);
            }
            Instant time = statedTime != null ? statedTime : signingTime(info);
            Instant used = time == null ? Instant.now() : time;
            String flaw = BROKEN_DIGESTS.contains(info.getDigestAlgorithmID().getAlgorithm())
                    ? "It uses SHA-1 or MD5, which can be forged."
                    : use.objection(own, used).orElse(null);
            String doubt = flaw != null ? flaw : trust.doubt(own, offered, used).orElse(null);
            return new SignatureCheck(
                    field, signer, time, true, flaw == null, doubt == null, doubt, null, null, null, null);
        } catch (CMSSignerDigestMismatchException e) {
            return SignatureCheck.broken(field, signer, MISMATCH);
        } catch (CMSException
                | GeneralSecurityException
                | OperatorCreationException
                | RuntimeException
                | StackOverflowError e) {
            return SignatureCheck.broken(field, signer, DAMAGED);
        }
    }

    /** An RFC 3161 token. Its time is the timestamp service's own, and is worth as much as that service is trusted. */
    public static SignatureCheck checkTimestamp(String field, Content content, byte[] token, Trust trust) {
        try {
            var signed = new CMSSignedData(token);
            TimeStampTokenInfo stamped = new TimeStampToken(signed).getTimeStampInfo();
            MessageDigest digest =
                    MessageDigest.getInstance(stamped.getMessageImprintAlgOID().getId());
            content.write(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            return MessageDigest.isEqual(digest.digest(), stamped.getMessageImprintDigest())
                    ? check(
                            field,
                            signed,
                            CertificateUse.TIMESTAMPING,
                            stamped.getGenTime().toInstant(),
                            trust)
                    : SignatureCheck.broken(field, null, MISMATCH);
        } catch (CMSException
                | TSPException
                | IOException
                | GeneralSecurityException
                | RuntimeException
                | StackOverflowError e) {
            return SignatureCheck.broken(field, null, DAMAGED);
        }
    }

    /** Where the signature names its certificate by digest, another with the same key will not do. */
    private static boolean isBoundTo(SignerInformation info, X509Certificate certificate)
            throws GeneralSecurityException {
        Attribute named = attribute(info, PKCSObjectIdentifiers.id_aa_signingCertificateV2);
        if (named == null) {
            return true;
        }
        ESSCertIDv2 id =
                SigningCertificateV2.getInstance(named.getAttributeValues()[0]).getCerts()[0];
        MessageDigest digest =
                MessageDigest.getInstance(id.getHashAlgorithm().getAlgorithm().getId());
        return MessageDigest.isEqual(id.getCertHash(), digest.digest(certificate.getEncoded()));
    }

    private static @Nullable Instant signingTime(SignerInformation info) {
        Attribute time = attribute(info, CMSAttributes.signingTime);
        return time == null
                ? null
                : Time.getInstance(time.getAttributeValues()[0]).getDate().toInstant();
    }

    private static @Nullable Attribute attribute(SignerInformation info, ASN1ObjectIdentifier type) {
        return info.getSignedAttributes() == null
                ? null
                : info.getSignedAttributes().get(type);
    }
}
