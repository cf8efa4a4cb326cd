# Makes the lab a host with a user's folders, and a way out that ends in one more namespace of its own.
ip netns add out
ip link add out type veth peer name in netns out
ip addr add 192.0.2.1/24 dev out && ip addr add 2001:db8::1/64 dev out nodad && ip link set out up
ip -n out addr add 192.0.2.2/24 dev in && ip -n out addr add 2001:db8::2/64 dev in nodad
ip -n out link set in up && ip -n out link set lo up
for address in 198.51.100.10 203.0.113.200 2001:db8:1::10; do ip -n out addr add "$address" dev lo; done
ip route add default via 192.0.2.2 && ip route add default via 2001:db8::2
echo 'nameserver 192.0.2.2' >resolv.conf && mount --bind resolv.conf /etc/resolv.conf
mount -t tmpfs -o mode=755 tmpfs /home
for folder; do
  mkdir -p "$folder" && echo note >"$folder/note"
done
chown -R 1000:1000 /home/worker /srv/*
chmod 777 "$@"
