"""Countersigns worker.pdf and signs letter.pdf with pyHanko, in each of the ways that StandardSignersTest names. Nothing uses the network."""
import datetime
import sys

from asn1crypto import keys, x509 as asn1
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.sign import fields, signers
from pyhanko.sign.timestamps import DummyTimeStamper
from pyhanko_certvalidator import ValidationContext

DER = serialization.Encoding.DER


def timestamp_service():
    key = rsa.generate_private_key(65537, 2048)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Fictional timestamp service")])
    now, day = datetime.datetime.now(datetime.timezone.utc), datetime.timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.ExtendedKeyUsage([x509.ExtendedKeyUsageOID.TIME_STAMPING]), critical=True)
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(DER, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return DummyTimeStamper(asn1.Certificate.load(certificate.public_bytes(DER)), keys.PrivateKeyInfo.load(private))


def write(name, change, original="worker.pdf"):
    with open(original, "rb") as issued, open(name, "w+b") as out:
        change(IncrementalPdfFileWriter(issued), out)


def signing(field="owner", timestamper=None, **options):
    metadata = signers.PdfSignatureMetadata(field, reason="Accepted.", **options)
    return lambda pdf, out: signers.sign_pdf(pdf, metadata, owner, timestamper=timestamper, output=out)


owner = signers.SimpleSigner.load_pkcs12("owner.p12", passphrase=sys.argv[1].encode())
service = timestamp_service()
context = ValidationContext(trust_roots=[owner.signing_cert, service.tsa_cert], allow_fetching=False)
PADES = fields.SigSeedSubFilter.PADES

write("plain.pdf", signing())
write("validation.pdf", signing(timestamper=service, subfilter=PADES, embed_validation_info=True, validation_context=context))
archival = signing(timestamper=service, subfilter=PADES, embed_validation_info=True, validation_context=context, use_pades_lta=True)
write("archival.pdf", archival)
write("granted.pdf", archival, "letter.pdf")
write("new-field.pdf", signing(field="another"))
write("stamp-as-owner.pdf", lambda pdf, out: signers.PdfTimeStamper(service, "owner").timestamp_pdf(pdf, "sha256", output=out))
