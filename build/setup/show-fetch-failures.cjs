// Loaded into Electron's installer, which says "fetch failed" and leaves out why.
const { fetch } = globalThis;

globalThis.fetch = (...request) =>
  fetch(...request).catch((error) => {
    console.error(`Network error: ${error.cause?.message || error.cause?.code || error.message}`);
    throw error;
  });
