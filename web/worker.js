// One job's worker. Its first message is the compiled program, and each of the others a request.

import { initSync } from "./mosca.js";

globalThis.moscaHost = {
  is_worker: () => true,
  serve: (answer) => (onmessage = ({ data: [kind, request] }) => postMessage(answer(kind, request))),
  fail: (words) => console.error(words),
};

onmessage = ({ data: module }) => initSync({ module });
