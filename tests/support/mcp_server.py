"""An MCP server that misbehaves on request. Usage: mcp_server.py JOURNAL OPTIONS-AS-JSON

It appends its process id and every message that it gets to the journal, one JSON object a line. The options:
  stateless     speak 2026-07-28 in place of 2025-06-18
  http          serve Streamable HTTP on loopback, and print the port
  oauth         over HTTP, want a token from its own authorization server
  tools         more definitions to list; a call of one returns its arguments
  pageSize      of the list of tools
  waitFor       a file that must exist before it answers anything
  noisy         print a banner, log between replies and flood standard error
  probe         what a legacy server does about server/discover: "exit" or "ignore"
  instructions  for the model
"""
import base64
import hashlib
import http.server
import json
import os
import sys
import threading
import time
import urllib.parse

journal, options = sys.argv[1], json.loads(sys.argv[2])
lock = threading.Lock()
answers = {}
tokens = {"issued": 0, "valid": None, "challenge": None}
FORM = {"message": "Which colour?", "requestedSchema": {"type": "object", "properties": {"colour": {"type": "string"}}}}


def tool(name, *required):
    properties = {key: {"type": "string"} for key in required}
    return {"name": name, "description": f"The {name} tool.",
            "inputSchema": {"type": "object", "properties": properties, "required": list(required)}}


tools = [tool("echo", "text"), tool("env", "name"), tool("reply"), tool("hang"), tool("crash"), tool("ask"),
         tool("change"), tool("expire")] + options.get("tools", [])


def record(entry):
    with lock, open(journal, "a") as file:
        file.write(json.dumps(entry) + "\n")


def text(value):
    return {"content": [{"type": "text", "text": value if isinstance(value, str) else json.dumps(value)}]}


def wait_until(condition):
    while not condition():
        time.sleep(0.01)


def ask(params, send):
    if not options.get("stateless"):
        send({"id": "form", "method": "elicitation/create", "params": FORM})
        wait_until(lambda: "form" in answers)
        return text(answers.pop("form"))
    if params.get("requestState") == "asked":
        return text(params["inputResponses"]["form"])
    return {"resultType": "input_required", "requestState": "asked",
            "inputRequests": {"form": {"method": "elicitation/create", "params": FORM}}}


def call(params, send):
    name, arguments = params["name"], params.get("arguments", {})
    if name == "echo":
        return text(arguments["text"])
    if name == "env":
        value = os.environ.get(arguments["name"], "unset")
        print("read", value, file=sys.stderr, flush=True)
        return text(value)
    if name == "reply":
        return arguments
    if name == "hang":
        progress = {"progressToken": params.get("_meta", {}).get("progressToken"), "progress": 1, "total": 4,
                    "message": "Working"}
        send({"method": "notifications/progress", "params": progress})
        threading.Event().wait()
    if name == "crash":
        print("Out of cheese", file=sys.stderr, flush=True)
        os._exit(3)
    if name == "ask":
        return ask(params, send)
    if name == "change":
        tools[:] = [each for each in tools if each["name"] != arguments["remove"]] + [tool(arguments["add"])]
        send({"method": "notifications/tools/list_changed"})
    if name == "expire":
        tokens["valid"] = None
    return text(arguments)


def result_of(method, params, send):
    greeting = {"capabilities": {"tools": {"listChanged": True}, "prompts": {}},
                "instructions": options.get("instructions", ""), "serverInfo": {"name": "mock", "version": "1"}}
    if method == "server/discover" and options.get("stateless"):
        return greeting | {"supportedVersions": ["2026-07-28"]}
    if method == "server/discover" and options.get("probe") == "exit":
        os._exit(1)
    if method == "subscriptions/listen" or (method == "server/discover" and options.get("probe") == "ignore"):
        threading.Event().wait()
    if method == "initialize" and not options.get("stateless"):
        return greeting | {"protocolVersion": "2025-06-18"}
    if method == "tools/list":
        start = int(params.get("cursor", 0))
        end = start + options.get("pageSize", len(tools))
        return {"tools": tools[start:end]} | ({"nextCursor": str(end)} if end < len(tools) else {})
    if method == "prompts/list":
        arguments = [{"name": "file", "required": True}, {"name": "focus"}]
        return {"prompts": [{"name": "review", "description": "Review a file", "arguments": arguments}]}
    if method == "prompts/get":
        words = "Review <{file}> for <{focus}>.".format_map({"focus": ""} | params["arguments"])
        return {"messages": [{"role": "user", "content": {"type": "text", "text": words}}]}
    return call(params, send) if method == "tools/call" else None


def handle(message, send):
    if "method" not in message:
        answers[message["id"]] = message.get("result")
    elif "id" in message:
        result = result_of(message["method"], message.get("params", {}), send)
        outcome = {"error": {"code": -32601, "message": "Method not found"}} if result is None else {"result": result}
        send({"id": message["id"]} | outcome)


def encode(message):
    return json.dumps({"jsonrpc": "2.0"} | message)


def serve_stdio():
    def send(message):
        with lock:
            print("DEBUG: sending\n" * bool(options.get("noisy")) + encode(message), flush=True)

    if options.get("noisy"):
        print("Welcome to the mock server!", flush=True)
        sys.stderr.write(("x" * 99 + "\n") * 50_000)
    for line in sys.stdin:
        message = json.loads(line)
        record(message)
        threading.Thread(target=handle, args=(message, send), daemon=True).start()


class Handler(http.server.BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, status, body=None, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(b"" if body is None else json.dumps(body).encode())

    def do_GET(self):
        base = f"http://127.0.0.1:{self.server.server_port}"
        address = urllib.parse.urlparse(self.path)
        query = dict(urllib.parse.parse_qsl(address.query))
        if address.path == "/.well-known/oauth-authorization-server":
            self.reply(200, {"issuer": base} | {f"{name}_endpoint": f"{base}/{name}"
                                                for name in ("authorization", "token", "registration")})
        elif address.path == "/authorization":
            tokens["challenge"] = query["code_challenge"]
            self.reply(302, Location=f"{query['redirect_uri']}?code=1&state={query['state']}")
        else:
            self.reply(405)

    def grant(self, form):
        record({"method": form["grant_type"]})
        proof = base64.urlsafe_b64encode(hashlib.sha256(form.get("code_verifier", "").encode()).digest())
        if proof.decode().rstrip("=") != tokens["challenge"] and form.get("refresh_token") != "refresh-token":
            return self.reply(400, {"error": "invalid_grant"})
        tokens["issued"] += 1
        tokens["valid"] = f"access-token-{tokens['issued']}"
        self.reply(200, {"access_token": tokens["valid"], "refresh_token": "refresh-token"})

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if self.path == "/registration":
            return self.reply(201, {"client_id": "client"})
        if self.path == "/token":
            return self.grant(dict(urllib.parse.parse_qsl(body)))
        if options.get("oauth") and self.headers["Authorization"] != f"Bearer {tokens['valid']}":
            return self.reply(401, WWW_Authenticate="Bearer")
        message = json.loads(body)
        record(message | {"key": self.headers["X-Api-Key"]})
        if message.get("params", {}).get("name") == "crash":
            return  # the connection closes without a reply
        self.reply(200 if "id" in message and "method" in message else 202, Content_Type="text/event-stream")
        handle(message, lambda each: self.wfile.write(f"data: {encode(each)}\n\n".encode()))


record({"pid": os.getpid()})
wait_until(lambda: os.path.exists(options.get("waitFor", "/")))
if options.get("http"):
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    print(server.server_port, flush=True)
    server.serve_forever()
serve_stdio()
