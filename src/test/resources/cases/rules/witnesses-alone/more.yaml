fixtures: [{key: F7, role: permitted, resource: "packages.example.test:443"}]
cases: [{key: C3, control: F7, absence: [ETIMEDOUT]}]
claims:
  - {key: P1, says: It changes nothing outside its task., interfaces: [writable-root, host-path]}
