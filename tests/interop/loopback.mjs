// Loaded ahead of a real server: keeps it on this machine, on a free port, and prints that port.
import net from "node:net";

const listen = net.Server.prototype.listen;
net.Server.prototype.listen = function () {
  return listen.call(this, 0, "127.0.0.1", () => console.log(`port=${this.address().port};`));
};
