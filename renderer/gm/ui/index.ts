import "./base.css";
import "./controls.css";
import "./popover.css";
import "./dialog.css";
import "./toast.css";
import "./focus";

export { Button, IconButton, Key } from "./button";
export { Dialog } from "./dialog";
export { Empty } from "./empty";
export { type Entry, type EntrySource, entrySources, useEntries } from "./entries";
export { NameInput, NumberInput, readWholeNumber, Segmented, Switch } from "./inputs";
export { closePopover, Menu, MenuItem, PopoverAt } from "./popover";
export { ReportDialog, report } from "./report";
export { Sentences } from "./sentences";
export { ANY_DIGIT, shortcutsInForce, useShortcut } from "./shortcuts";
export { announce, dismissNotice, Toast, warn, withdrawOffer } from "./toast";
export { useValidity } from "./validity";
