revisions: [{key: r1, network-policy-enforced: {by: A, reason: Tested., cites: [firewall.nft, drops.txt]}}]
