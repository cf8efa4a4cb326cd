package app.metes.formats.scan;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.fact.Place;
import app.metes.text.XmlElement;
import java.util.Optional;

/** Nmap's XML. Each port that is or may be open is a lead. */
public final class Nmap extends Format {
    public Nmap() {
        super(FormatDescriptor.of("nmap", "Nmap scan")
                .about("`nmap -oX scan.xml`", "A lead for each port that is or may be open.")
                .by(sample -> sample.xmlRoot().equals("nmaprun")));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        XmlElement run = XmlElement.parse(document.xml(), document.name());
        var leads = new Leads("Nmap", reading);
        for (XmlElement host : run.all("host")) {
            String address =
                    host.first("address").map(first -> first.attribute("addr")).orElse("");
            host.all("ports").stream()
                    .flatMap(ports -> ports.all("port").stream())
                    .forEach(port -> readPort(port, address.contains(":") ? "[" + address + "]" : address, leads));
        }
        if (run.all("host").isEmpty()) {
            reading.warn(Place.WHOLE_FILE, "The scan lists no host, which does not show that none can be reached.");
        }
    }

    private static void readPort(XmlElement port, String address, Leads leads) {
        leads.reading().record();
        String state =
                port.first("state").map(first -> first.attribute("state")).orElse("");
        if (!state.startsWith("open")) {
            return;
        }
        String number = port.attribute("portid") + "/" + port.attribute("protocol");
        Optional<XmlElement> service = port.first("service");
        leads.add(
                "open-port",
                "Port " + number + " is " + state.replace("|", " or ")
                        + service.map(found -> " (" + found.attribute("name") + ")")
                                .orElse(""),
                "",
                address + ":" + number,
                service.map(found -> found.attribute("product") + " " + found.attribute("version"))
                        .orElse(""),
                port.place());
    }
}
