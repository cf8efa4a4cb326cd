package app.metes.text;

import app.metes.model.BadInput;
import app.metes.model.fact.Place;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * An XML element with its lines. Document type declarations are passed over, so no entity is ever loaded or expanded.
 *
 * @param text its own text, without that of its children
 */
public record XmlElement(
        String name, Map<String, String> attributes, List<XmlElement> children, String text, Place place) {

    /** @throws BadInput where the text is not well-formed XML, or passes a limit */
    public static XmlElement parse(String xml, String fileName) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // These would count every &lt; in a long report. Depth has our own limit.
        Stream.of("maxGeneralEntitySizeLimit", "totalEntitySizeLimit", "maxElementDepth")
                .forEach(limit -> factory.setProperty("jdk.xml." + limit, 0));
        try {
            XMLStreamReader in = factory.createXMLStreamReader(new StringReader(xml));
            while (!in.isStartElement()) {
                in.next();
            }
            XmlElement root = read(in, new TreeBudget(fileName), 0);
            while (in.hasNext()) {
                in.next();
            }
            return root;
        } catch (XMLStreamException e) {
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
            throw BadInput.at(
                    fileName,
                    line,
                    "the XML is cut off, is not well formed, or uses an entity, which is never loaded. Collect it again.");
        }
    }

    /** Empty where the element lacks it. */
    public String attribute(String attribute) {
        return attributes.getOrDefault(attribute, "");
    }

    public List<XmlElement> all(String child) {
        return children.stream().filter(element -> element.name.equals(child)).toList();
    }

    public Optional<XmlElement> first(String child) {
        return all(child).stream().findFirst();
    }

    private static XmlElement read(XMLStreamReader in, TreeBudget budget, int depth) throws XMLStreamException {
        int line = in.getLocation().getLineNumber();
        budget.spend(line, depth);
        String name = in.getLocalName();
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < in.getAttributeCount(); i++) {
            budget.spend(line, depth);
            attributes.put(in.getAttributeLocalName(i), in.getAttributeValue(i));
        }
        List<XmlElement> children = new ArrayList<>();
        var text = new StringBuilder();
        while (in.next() != XMLStreamConstants.END_ELEMENT) {
            if (in.isStartElement()) {
                children.add(read(in, budget, depth + 1));
            } else if (in.isCharacters()) {
                text.append(in.getText());
            } else if (in.getEventType() == XMLStreamConstants.ENTITY_REFERENCE) {
                throw new XMLStreamException("entity", in.getLocation());
            }
        }
        Place place = new Place(line, in.getLocation().getLineNumber(), null);
        return new XmlElement(
                name,
                Map.copyOf(attributes),
                List.copyOf(children),
                text.toString().strip(),
                place);
    }
}
