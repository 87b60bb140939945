// The monitor's HTTP API. Addresses are relative, so the page also works under a proxy's prefix.

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const token = {
  get: () => sessionStorage.getItem("token"),
  set: (value) => sessionStorage.setItem("token", value),
};

/** A template tag that escapes its values. */
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

export async function send(method, address, body, signal) {
  const headers = { "content-type": "application/json" };
  if (token.get()) headers.authorization = `Bearer ${token.get()}`;
  const response = await fetch(address, { method, headers, body: JSON.stringify(body), signal });
  if (!response.ok) throw new Refusal(response.status, (await response.json()).error);
  return response;
}

export async function call(method, address, body, signal) {
  const response = await send(method, address, body, signal);
  return response.status === 204 ? null : response.json();
}

/** Follow the changes for ever. `EventSource` would do, if it could send the token. */
export async function follow(onChange) {
  let lastId = null;
  for (;;) {
    try {
      const response = await send("GET", lastId === null ? "events" : `events?after=${lastId}`);
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      let unfinished = "";
      for (let chunk; !(chunk = await reader.read()).done; ) {
        const events = (unfinished + chunk.value).split("\n\n");
        unfinished = events.pop();
        for (const event of events) {
          lastId = event.match(/^id: (.*)$/m)?.[1] ?? lastId;
          const data = event.match(/^data: (.*)$/m)?.[1];
          if (data) onChange(JSON.parse(data));
        }
      }
    } catch {
      // The header already shows that the monitor cannot be reached.
    }
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}
