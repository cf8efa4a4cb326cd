package app.metes.formats.config.egress;

import app.metes.formats.config.sandbox.Origin;
import java.util.ArrayList;
import java.util.List;

/** One statement of nftables' language. A word that was in quotes keeps its opening quote, so that it is no keyword. */
record NftStatement(List<Term> terms, Origin origin) {
    /** A word, or what stands between braces. */
    record Term(String word, List<NftStatement> block) {
        static Term of(String word) {
            return new Term(word, List.of());
        }

        static Term braces(List<NftStatement> block) {
            return new Term("{", block);
        }

        String bare() {
            return word.startsWith("\"") ? word.substring(1) : word;
        }

        /** The members of a set, each as its words. A lone word is a set of one. */
        List<List<String>> members() {
            if (!word.equals("{")) {
                return List.of(List.of(bare()));
            }
            List<List<String>> members = new ArrayList<>(List.of(new ArrayList<>()));
            block.stream().flatMap(line -> line.terms().stream()).forEach(term -> {
                if (term.word().equals(",")) {
                    members.add(new ArrayList<>());
                } else {
                    members.getLast().add(term.bare());
                }
            });
            members.removeIf(List::isEmpty);
            return members;
        }
    }

    String word(int index) {
        return index < terms.size() ? terms.get(index).word() : "";
    }

    NftStatement from(int index) {
        return new NftStatement(terms.subList(Math.min(index, terms.size()), terms.size()), origin);
    }

    List<NftStatement> block() {
        return terms.isEmpty() ? List.of() : terms.getLast().block();
    }
}
