interfaces: [{key: "host-path:/srv/tasks/417", permitted: null}]
