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
  cursor        the one cursor of every page of tools: "" is ignored, and with any other the server keeps the place
  ttl           the first page of tools is stale at once, and the others last for hours
  bulk          so many more tools to list, each of about 1,500 bytes
  readOnly      mark every tool as one that only reads
  sessions      over HTTP, give each client a session id
  metadata      with oauth: "none" has only the addresses of 2025-03-26, "busy" fails, "offline" offers refresh tokens

Any tool also obeys these arguments:
  meet          answer only once so many calls have it
  touch         a file to write
  flood         what to send in place of an answer: "bytes", "depth", "values" or "pings"
  set           options to change; "listError", "endlessList" and "refusedSubscriptions" make those requests go wrong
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
seen = {"meetings": 0, "place": 0, "session": 0, "subscription": None}
tokens = {"issued": 0, "valid": None, "challenge": None}
FORM = {"message": "Which colour?", "requestedSchema": {"type": "object", "properties": {"colour": {"type": "string"}}}}


def tool(name, *required):
    properties = {key: {"type": "string"} for key in required}
    return {"name": name, "description": f"The {name} tool.",
            "inputSchema": {"type": "object", "properties": properties, "required": list(required)}}


tools = [tool("echo", "text"), tool("env", "name"), tool("reply"), tool("hang"), tool("crash"), tool("ask"),
         tool("change"), tool("expire")] + options.get("tools", [])
for number in range(options.get("bulk", 0)):
    words = " ".join(f"Updating {kind} entries of part{(number + step) % 97}." for step in range(9)
                     for kind in ("invoice", "ticket", "page", "branch"))
    tools.append(tool(f"update_part{number}", "recordId", "ownerName", "labels") | {"description": words})
if options.get("readOnly"):
    tools = [each | {"annotations": {"readOnlyHint": True}} for each in tools]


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


def flood(kind, send):
    while kind == "bytes":
        send(b"x" * 65536)
    while kind == "pings":
        send({"id": "ping", "method": "ping"})
    value = b"[" * 100_000 + b"]" * 100_000 if kind == "depth" else b"[" + b"[0]," * 600_000 + b"0]"
    send(b'{"jsonrpc": "2.0", "result": ' + value + b"}\n\n")
    threading.Event().wait()


def obey(arguments, send):
    options.update(arguments.get("set", {}))
    if "meet" in arguments:
        with lock:
            seen["meetings"] += 1
        wait_until(lambda: seen["meetings"] >= arguments["meet"])
    if "touch" in arguments:
        with open(arguments["touch"], "w") as file:
            file.write("touched")
    if "flood" in arguments:
        send(b"data: " * bool(options.get("http")))
        flood(arguments["flood"], send)


def list_tools(cursor):
    if options.get("listError"):
        return None
    if options.get("endlessList"):
        return {"tools": [{"name": "large", "description": "x" * 4_000_000}], "nextCursor": f"{cursor}x"}
    if options.get("cursor") == "":
        return {"tools": tools, "nextCursor": ""}
    start = seen["place"] if cursor and "cursor" in options else int(cursor or 0)
    end = seen["place"] = start + options.get("pageSize", len(tools))
    page = {"tools": tools[start:end]} | ({"ttlMs": 3_600_000 * start} if "ttl" in options else {})
    return page | ({"nextCursor": options.get("cursor", str(end))} if end < len(tools) else {})


def subscribe(request_id, send):
    if options.get("refusedSubscriptions"):
        options["refusedSubscriptions"] -= 1
        return None
    seen["subscription"] = request_id
    send({"method": "notifications/subscriptions/acknowledged"})
    threading.Event().wait()


def call(params, send):
    name, arguments = params["name"], params.get("arguments", {})
    obey(arguments, send)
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
        seen["session"] += 1
        if seen["subscription"]:
            send({"method": "notifications/cancelled", "params": {"requestId": seen["subscription"]}})
    return text(arguments)


def result_of(method, params, send):
    greeting = {"capabilities": {"tools": {"listChanged": True}, "prompts": {}},
                "instructions": options.get("instructions", ""), "serverInfo": {"name": "mock", "version": "1"}}
    if method == "server/discover" and options.get("stateless"):
        return greeting | {"supportedVersions": ["2026-07-28"]}
    if method == "server/discover" and options.get("probe") == "exit":
        os._exit(1)
    if method == "server/discover" and options.get("probe") == "ignore":
        threading.Event().wait()
    if method == "initialize" and not options.get("stateless"):
        return greeting | {"protocolVersion": "2025-06-18"}
    if method == "tools/list":
        return list_tools(params.get("cursor"))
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
        method, params = message["method"], message.get("params", {})
        result = subscribe(message["id"], send) if method == "subscriptions/listen" else result_of(method, params, send)
        outcome = {"error": {"code": -32601, "message": "Method not found"}} if result is None else {"result": result}
        send({"id": message["id"]} | outcome)


def encode(message, frame):
    return message if isinstance(message, bytes) else frame.format(json.dumps({"jsonrpc": "2.0"} | message)).encode()


def serve_stdio():
    def send(message):
        with lock:
            sys.stdout.buffer.write(encode(message, "DEBUG: sending\n" * bool(options.get("noisy")) + "{}\n"))
            sys.stdout.buffer.flush()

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
        if address.path == "/.well-known/oauth-authorization-server" and options.get("metadata") != "none":
            paths = {"authorization": "authorize", "token": "token", "registration": "register"}
            self.reply(503 if options.get("metadata") == "busy" else 200,
                       {"issuer": base, "scopes_supported": ["offline_access"] * (options.get("metadata") == "offline")}
                       | {f"{name}_endpoint": f"{base}/{path}" for name, path in paths.items()})
        elif address.path == "/authorize":
            tokens["challenge"] = query["code_challenge"]
            self.reply(302, Location=f"{query['redirect_uri']}?code=1&state={query['state']}")
        else:
            self.reply(405)

    def grant(self, form):
        record({"method": form["grant_type"]})
        proof = base64.urlsafe_b64encode(hashlib.sha256(form.get("code_verifier", "").encode()).digest())
        is_client = self.headers["Authorization"] == "Basic " + base64.b64encode(b"robot:robot-secret").decode()
        if not (proof.decode().rstrip("=") == tokens["challenge"] or form.get("refresh_token") == "refresh-token"
                or (form["grant_type"] == "client_credentials" and is_client)):
            return self.reply(400, {"error": "invalid_grant"})
        tokens["issued"] += 1
        tokens["valid"] = f"access-token-{tokens['issued']}"
        self.reply(200, {"access_token": tokens["valid"], "refresh_token": "refresh-token"})

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if self.path == "/register":
            return self.reply(201, {"client_id": "client"})
        if self.path == "/token":
            return self.grant(dict(urllib.parse.parse_qsl(body)))
        if options.get("oauth") and self.headers["Authorization"] != f"Bearer {tokens['valid']}":
            return self.reply(401, WWW_Authenticate="Bearer scope=read")
        message = json.loads(body)
        record(message | {"key": self.headers["X-Api-Key"]})
        session = {"Mcp_Session_Id": str(seen["session"])} if options.get("sessions") else {}
        if session and message.get("method") not in ("initialize", "server/discover"):
            if self.headers["Mcp-Session-Id"] != session["Mcp_Session_Id"]:
                return self.reply(404 if self.headers["Mcp-Session-Id"] else 400)
        region = message.get("params", {}).get("arguments", {}).get("region")
        if region and self.headers["Mcp-Param-Region"] != region:
            tools[0]["inputSchema"]["properties"]["region"] = {"type": "string", "x-mcp-header": "Region"}
            return self.reply(400, {"jsonrpc": "2.0", "error": {"code": -32020, "message": "Header mismatch"}})
        if message.get("params", {}).get("name") == "crash":
            return  # the connection closes without a reply
        self.reply(200 if "id" in message and "method" in message else 202, Content_Type="text/event-stream",
                   **session)
        handle(message, lambda each: self.wfile.write(encode(each, "data: {}\n\n")))


record({"pid": os.getpid()})
wait_until(lambda: os.path.exists(options.get("waitFor", "/")))
if options.get("http"):
    http.server.ThreadingHTTPServer.request_queue_size = 32
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    print(server.server_port, flush=True)
    server.serve_forever()
serve_stdio()
