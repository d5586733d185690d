// Addresses are relative, since a proxy may put the server under a path.

const TIMEOUT_MS = 20_000;

const element = (id) => document.getElementById(id);
let token = null;

class Refusal extends Error {
  constructor({ error, code }) {
    super(error);
    this.code = code;
  }
}

async function call(method, route, body) {
  const response = await fetch(`v1/${route}`, {
    method,
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
    keepalive: true,
  });
  if (response.status === 204) return null;
  // A proxy's own page is not JSON, so it fails here and is never taken for the server's answer.
  const answer = await response.json();
  if (!response.ok) throw answer.code ? new Refusal(answer) : new Error(response.statusText);
  return answer;
}

function show(step) {
  for (const id of ["sign-in", "confirm", "done"]) element(id).hidden = id !== step;
  element(step === "sign-in" ? "name" : step).focus();
}

// The buttons are off while a request is under way, so that a double tap sends one.
async function attempt(work) {
  const buttons = document.querySelectorAll("button");
  for (const button of buttons) button.disabled = true;
  element("problem").textContent = "";
  try {
    await work();
  } catch (error) {
    if (error.code === "not_signed_in") signOut();
    element("problem").textContent = error instanceof Refusal ? error.message : "The server did not answer. Try again.";
  } finally {
    for (const button of buttons) button.disabled = false;
  }
}

function signOut() {
  // If this fails, the token is forgotten all the same.
  if (token) call("DELETE", "sessions/current").catch(() => {});
  token = null;
  show("sign-in");
}

element("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(async () => {
    const session = await call("POST", "sessions", { name: element("name").value, password: element("password").value });
    token = session.token;
    element("password").value = "";
    for (const place of document.querySelectorAll(".name")) place.textContent = session.name;
    show("confirm");
  });
});

element("delete").addEventListener("click", () =>
  attempt(async () => {
    await call("DELETE", "accounts/me");
    token = null;
    show("done");
  }),
);

element("cancel").addEventListener("click", signOut);
addEventListener("pagehide", signOut);
show("sign-in");
