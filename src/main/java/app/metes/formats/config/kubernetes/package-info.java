/** Kubernetes objects: the pods in every kind of workload, joined to their accounts, rights, policies and runtime classes. */
@NullMarked
package app.metes.formats.config.kubernetes;

import org.jspecify.annotations.NullMarked;
