// Loaded ahead of an app. It prints the time at which the first window has drawn what it is for, and quits.
const { app } = require("electron");

// The app must not take this file for one that it is asked to open.
process.argv.splice(process.argv.indexOf("--require"), 2);

async function whenDrawn() {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const hasMap = () => {
    const host = document.querySelector("[data-battlefield]");
    return host !== null && Reflect.get(host, "battlefield").framesDrawn > 0;
  };
  do await nextFrame();
  while (location.href !== "about:blank" && !hasMap());
  await nextFrame();
  return Date.now();
}

app.once("web-contents-created", (_event, page) => {
  page.once("dom-ready", async () => {
    console.log(`drawn at ${await page.mainFrame.executeJavaScript(`(${whenDrawn})()`)}`);
    app.quit();
  });
});
