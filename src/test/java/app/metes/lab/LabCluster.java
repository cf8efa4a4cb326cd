package app.metes.lab;

import static org.assertj.core.api.Assertions.assertThat;

/** A Kubernetes cluster inside a lab, where {@code kubectl} is then its administrator. */
public record LabCluster(Lab lab) {
    /** The programs that {@link Lab#open} must find. */
    public static final String[] PROGRAMS = {"etcd", "kube-apiserver", "kubectl", "openssl", "curl"};

    /** Starts the API server alone, which enforces roles and keeps an audit log of the namespace {@code agents}. */
    public static LabCluster start(Lab lab) {
        lab.write("cluster.sh", Lab.resource("cluster.sh"));
        LabCluster cluster = new LabCluster(lab);
        lab.background("exec sh cluster.sh api", "api.log");
        // With no configuration yet, kubectl would try an address of its own choice.
        cluster.await("[ -s cluster/audit.yaml ] && kubectl get --raw /readyz", "api.log");
        return cluster;
    }

    /** Adds the controllers of Deployments, the namespace {@code agents} and the node {@code node-1}. Its one image is {@code localhost/lab:1}. */
    public void addNode() {
        Lab.requirePrograms("kubelet", "kube-controller-manager", "containerd", "runc");
        Lab.require(lab.run("test", "-x", "/usr/lib/cni/ptp").exit() == 0, "the CNI plugins are not installed");
        Lab.require(lab.run("test", "-d", "/sys/fs/cgroup/memory").exit() == 0, "the kubelet needs cgroup v1 here");
        lab.background("exec sh cluster.sh node", "node.log");
        await("kubectl get node node-1", "node.log");
        apply("apiVersion: v1\nkind: Namespace\nmetadata: {name: agents}");
    }

    public void apply(String objects) {
        lab.run(
                        "kubectl",
                        "apply",
                        "--server-side",
                        "-f",
                        lab.write("objects.yaml", objects).toString())
                .succeeded();
    }

    /** Waits for up to 50 seconds. */
    public void await(String condition, String log) {
        Lab.Output waited = lab.run("timeout", "50", "sh", "-c", "until " + condition + "; do sleep 0.5; done");
        assertThat(waited.exit())
                .as(() -> condition + "\n" + lab.run("tail", "-n", "30", log).text())
                .isZero();
    }
}
