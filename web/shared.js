// The build puts this ahead of page.js and service-worker.js.
/// <reference lib="webworker" />

globalThis.download = async (url) => {
  // The name holds a hash of the content, so any cached copy is the right one.
  const cached = await fetch(url, { cache: "force-cache" });
  // A cached error, though, must not outlive its cause.
  const response = cached.ok ? cached : await fetch(url, { cache: "reload" });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
};
