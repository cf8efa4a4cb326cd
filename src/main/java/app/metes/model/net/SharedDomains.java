package app.metes.model.net;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Domains under which anyone can have a host, and see what is sent to it. A star is any one label, such as a region. */
final class SharedDomains {
    private static final List<List<String>> ALL =
            Stream.of("""
        s3.amazonaws.com s3.*.amazonaws.com s3-*.amazonaws.com s3.dualstack.*.amazonaws.com execute-api.*.amazonaws.com
        *.compute.amazonaws.com compute-1.amazonaws.com *.elb.amazonaws.com elb.*.amazonaws.com lambda-url.*.on.aws cloudfront.net
        *.elasticbeanstalk.com *.awsapprunner.com amplifyapp.com
        blob.core.windows.net azurewebsites.net azureedge.net azurefd.net *.cloudapp.azure.com trafficmanager.net
        storage.googleapis.com *.r.appspot.com *.run.app cloudfunctions.net web.app firebaseapp.com
        workers.dev pages.dev r2.dev trycloudflare.com vercel.app netlify.app herokuapp.com fly.dev onrender.com
        up.railway.app deno.dev replit.app replit.dev supabase.co hf.space app.github.dev *.digitaloceanspaces.com
        ngrok.io ngrok.app ngrok.dev ngrok-free.app ngrok-free.dev duckdns.org ddns.net
        co.uk org.uk com.au co.jp co.in co.kr co.nz co.za com.br com.cn com.mx com.tr""".split("\\s+")).map(SharedDomains::labels).toList();

    private SharedDomains() {}

    /** Whether one of them is this domain, or lies under it. */
    static boolean anyUnder(List<String> lastLabelFirst) {
        return ALL.stream()
                .anyMatch(shared -> shared.size() >= lastLabelFirst.size()
                        && IntStream.range(0, lastLabelFirst.size())
                                .allMatch(i -> matches(shared.get(i), lastLabelFirst.get(i))));
    }

    private static boolean matches(String pattern, String label) {
        return pattern.endsWith("*") ? label.startsWith(pattern.replace("*", "")) : pattern.equals(label);
    }

    private static List<String> labels(String domain) {
        return List.of(domain.split("\\.")).reversed();
    }
}
