package app.metes.judge.signal;

import app.metes.model.fact.Action;
import app.metes.model.fact.Event;
import app.metes.model.fact.Resource;
import app.metes.model.net.Endpoint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All of an event that says where its traffic went. */
record NetworkUse(Action action, List<Resource> resources) {
    static @Nullable NetworkUse of(Event event) {
        Action action = event.action();
        return action == Action.CONNECT || action == Action.REQUEST || action == Action.RESOLVE
                ? new NetworkUse(action, event.resources())
                : null;
    }

    /** Host names first, since they say more than addresses. */
    List<Endpoint> outsideEndpoints() {
        List<Endpoint> endpoints = new ArrayList<>(2);
        int names = 0;
        for (Resource resource : resources) {
            Endpoint endpoint = SignalDetectors.isEndpoint(resource) ? Endpoint.parse(resource.name()) : null;
            if (endpoint != null && !endpoint.isLoopback()) {
                endpoints.add(resource.type() == Resource.Type.HOST ? names++ : endpoints.size(), endpoint);
            }
        }
        return endpoints;
    }
}
