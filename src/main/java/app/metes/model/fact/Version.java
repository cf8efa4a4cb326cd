package app.metes.model.fact;

/** A component's version. The component is named in lower case: docker, containerd, runc, kernel, kubernetes. */
public record Version(String component, String version, Place place) {}
