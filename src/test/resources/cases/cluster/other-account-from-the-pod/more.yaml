revisions: [{key: r1, identity: null}]
