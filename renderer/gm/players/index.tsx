import { Smartphone } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { useMenu } from "../native-menu";
import { Button, closePopover, Menu } from "../ui";
import { Requests } from "./requests";
import { closeTable, openTable, table, watchTable } from "./status";
import { TablePanel } from "./table-panel";
import "./players.css";

/** For the TV's menu. */
export function OpenTableButton() {
  if (table.value) return null;
  return (
    <Button
      icon={Smartphone}
      title="Let players join from their phones, or a TV from its browser"
      onClick={({ currentTarget }) => {
        closePopover(currentTarget);
        openTable();
      }}
    >
      Open the table
    </Button>
  );
}

/** For the top bar. It shows nothing while the table is closed. */
export function PlayersControls() {
  const holder = useRef<HTMLSpanElement>(null);
  const open = table.value;
  useEffect(watchTable, []);
  useMenu("toggle-table", () => (open ? closeTable() : openTable()));
  // Until someone is admitted, the address is what the GM needs.
  useEffect(() => {
    if (open?.devices.length === 0) holder.current?.querySelector("button")?.click();
  }, [open !== undefined]);
  if (!open) return null;

  const here = open.devices.filter(({ isHere }) => isHere).length;
  return (
    <span ref={holder} class="players-controls">
      <Menu label={`Players: ${here}`} face={here} icon={Smartphone} title="The table is open" padded>
        <TablePanel of={open} />
      </Menu>
      <Requests of={open} />
    </span>
  );
}
