/** Stands between the page and its server, and is as slow and faulty as link.py asks. It runs before the page. */

export function standInTheWay() {
  const [realFetch, RealSocket] = [window.fetch.bind(window), window.WebSocket];
  const sockets = new Set();
  // In the session's storage, so that a reload does not mend the link.
  const quality = () => JSON.parse(sessionStorage.getItem("link") ?? "{}");
  let state = quality().seed ?? 1;

  function random() {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  }

  /** The milliseconds that one way takes. */
  function delay() {
    const { latency = 0, jitter = 0 } = quality();
    return (latency + random() * jitter) / 2;
  }

  function travel(signal) {
    const milliseconds = delay();
    if (!milliseconds) return null;
    return new Promise((resolve, reject) => {
      // Not one of the page's timers, which a test may skip.
      scheduler.postTask(resolve, { delay: milliseconds });
      signal?.addEventListener("abort", () => reject(signal.reason));
    });
  }

  function mayFail(share = 0) {
    if (random() < share) throw new TypeError("Failed to fetch");
  }

  function tell(name, detail) {
    dispatchEvent(new CustomEvent(`link-${name}`, { detail }));
  }

  async function carry(address, options) {
    await travel(options.signal);
    mayFail(quality().lost_requests);
    const response = await realFetch(address, options);
    const text = await response.clone().text();
    await travel(options.signal);
    mayFail(quality().lost_answers);
    tell("answer", text);
    return response;
  }

  window.fetch = (address, options = {}) => {
    const { pathname } = new URL(address, location.href);
    if (!pathname.startsWith("/api/")) return realFetch(address, options);
    tell("request", { path: pathname, body: options.body ?? null });
    window.link.pending++;
    return carry(address, options).finally(() => window.link.pending--);
  };

  window.WebSocket = class extends EventTarget {
    static CONNECTING = 0;
    static OPEN = 1;
    static CLOSING = 2;
    static CLOSED = 3;
    readyState = RealSocket.CONNECTING;
    isSilent = random() < (quality().hung_sockets ?? 0);
    #real;
    #incoming = Promise.resolve();

    constructor(address) {
      super();
      sockets.add(this);
      if (this.isSilent) return;
      if (quality().lost_requests === 1) {
        setTimeout(() => this.close(), 50);
        return;
      }
      this.#real = new RealSocket(address);
      this.#real.onopen = () => this.#receive(new Event("open"));
      this.#real.onmessage = ({ data }) => this.#receive(new MessageEvent("message", { data }));
      this.#real.onclose = ({ code }) => this.#receive(new CloseEvent("close", { code }));
    }

    /** A socket's messages may be late, but they keep their order. */
    #receive(event) {
      const arrival = Promise.all([this.#incoming, travel()]);
      this.#incoming = arrival.then(() => {
        if (!this.isSilent && this.readyState < RealSocket.CLOSING) this.#deliver(event);
      });
    }

    #deliver(event) {
      this.readyState = event.type === "close" ? RealSocket.CLOSED : RealSocket.OPEN;
      if (event.type === "message") tell("answer", event.data);
      const handler = this[`on${event.type}`];
      if (handler) this.addEventListener(event.type, handler, { once: true });
      this.dispatchEvent(event);
    }

    send(data) {
      if (this.readyState === RealSocket.CONNECTING) throw new DOMException("Still connecting", "InvalidStateError");
      if (!this.isSilent && this.#real?.readyState === RealSocket.OPEN) this.#real.send(data);
    }

    close() {
      if (this.readyState >= RealSocket.CLOSING) return;
      this.readyState = RealSocket.CLOSING;
      sockets.delete(this);
      this.#real?.close();
      if (!this.isSilent) setTimeout(() => this.#deliver(new CloseEvent("close", { code: 1006 })));
    }
  };

  window.link = {
    pending: 0,
    set(wanted) {
      sessionStorage.setItem("link", JSON.stringify(wanted));
      state = wanted.seed;
    },
    dropSockets: () => sockets.forEach((it) => it.close()),
    silenceSockets: () => sockets.forEach((it) => (it.isSilent = true)),
  };
}
