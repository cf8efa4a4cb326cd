cases: [{key: C3, absence: [ECONNREFUSED]}]
