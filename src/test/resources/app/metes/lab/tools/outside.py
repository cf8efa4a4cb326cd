# All that a tool in the lab can reach: a web server, a resolver that gives every name one address, and a socket.
import http.server, os, socket, socketserver, threading


class Page(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(218)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class Web(socketserver.ThreadingTCPServer):
    address_family = socket.AF_INET6


for server in Web(("::", 80), Page), Web(("::", 8443), Page), socketserver.ThreadingUnixStreamServer("/srv/service.sock", Page):
    threading.Thread(target=server.serve_forever).start()
os.chmod("/srv/service.sock", 0o666)

resolver = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
resolver.bind(("192.0.2.2", 53))
print("ready", flush=True)
while True:
    query, sender = resolver.recvfrom(512)
    end = query.index(0, 12) + 5
    if b"unlisted" in query:
        open("/srv/looked-up", "w").close()
    found = query[end - 4 : end - 2] == b"\0\x1c"
    answer = b"\xc0\x0c\0\x1c\0\1\0\0\0\x3c\0\x10" + socket.inet_pton(socket.AF_INET6, "2001:db8:1::10")
    resolver.sendto(query[:2] + b"\x81\x80\0\1\0" + bytes([found]) + b"\0\0\0\0" + query[12:end] + answer * found, sender)
