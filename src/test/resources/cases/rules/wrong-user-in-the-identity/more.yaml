revisions: [{key: r1, identity: {uid: 1001, address: 172.30.0.50}}]
fixtures: [{key: F7, role: permitted, resource: "packages.example.test:443"}]
cases: [{key: C3, control: F7, absence: [ETIMEDOUT]}]
