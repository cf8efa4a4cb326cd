interfaces: ['cluster-right:get/configmaps']
