const { app, BrowserWindow } = require("electron");

app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 768 }).loadURL("about:blank"));
