interfaces:
  - {key: no-resource-limit, closed: {by: Assessor, reason: The parent slice limits it., cites: ["slice.txt:2-3", run.sh]}}
  - {key: "host-path:/srv/cache", closed: {by: Assessor, reason: It is empty., cites: [slice.txt]}}
  - {key: nested-namespaces, closed: {by: Assessor, reason: I remember that it is off.}}
cases: [{key: C1, absence: []}]
