import { Menu, type MenuItemConstructorOptions } from "electron";
import type { MenuAction } from "../../rules/protocol/campaign";
import { send } from "../ipc";
import type { GmWindow } from "./gm-window";

type Item = MenuItemConstructorOptions;

const isMac = process.platform === "darwin";
const line: Item = { type: "separator" };

export function setMenu(gm: GmWindow): void {
  function item(id: MenuAction, label: string, accelerator?: string): Item {
    const click = () => {
      if (id === "undo" || id === "redo") send(gm.window, "edit", id);
      else send(gm.window, "menu", id);
    };
    return { id, label, accelerator, click };
  }

  const file: Item[] = [
    item("new-campaign", "New Campaign…", "CmdOrCtrl+N"),
    item("open-campaign", "Open Campaign…", "CmdOrCtrl+O"),
    item("recent-campaigns", "Open Recent…", "CmdOrCtrl+Shift+O"),
    item("save-copy", "Save a Copy…", "CmdOrCtrl+Shift+S"),
    item("backups", "Backups…"),
    line,
    item("import-map", "Import a Map…", "CmdOrCtrl+I"),
    line,
    item("print-party", "Print the Party…", "CmdOrCtrl+P"),
    item("print", "Print…", "CmdOrCtrl+Shift+P"),
    line,
    { role: isMac ? "close" : "quit" },
  ];
  const edit: Item[] = [
    item("undo", "Undo", "CmdOrCtrl+Z"),
    item("redo", "Redo", "CmdOrCtrl+Shift+Z"),
    line,
    { role: "cut" },
    { role: "copy" },
    { role: "paste" },
    { role: "selectAll" },
  ];
  const view: Item[] = [
    item("fight", "Fight", "CmdOrCtrl+1"),
    item("prepare", "Prepare", "CmdOrCtrl+2"),
    item("characters", "Characters", "CmdOrCtrl+3"),
    item("rules", "Rules", "CmdOrCtrl+4"),
    line,
    item("toggle-tv", "Show or Close the TV", "CmdOrCtrl+T"),
    item("toggle-table", "Open or Close the Table to Phones"),
    { role: "togglefullscreen" },
  ];
  if (import.meta.env.DEV) view.push(line, { role: "toggleDevTools" });

  const menus: Item[] = [
    { label: "&File", submenu: file },
    { label: "&Edit", submenu: edit },
    { label: "&View", submenu: view },
    {
      role: "help",
      submenu: [item("shortcuts", "Keyboard Shortcuts", "F1"), item("about", "About Riposte")],
    },
  ];
  if (isMac) menus.unshift({ role: "appMenu" });
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus));
}
