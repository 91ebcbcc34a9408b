import { ImagePlus } from "lucide-preact";
import { portraitIcons } from "../../../rules/basics/icons";
import type { Character, Portrait as Likeness } from "../../../rules/records/character";
import { colourOf } from "../../../rules/records/hero-colours";
import { GameIcon } from "../../shared/game-icon";
import { Portrait } from "../../shared/portrait";
import { call } from "../bridge";
import { state } from "../store";
import { closePopover, Menu, MenuItem, warn } from "../ui";

/** Without a file, the GM is asked to choose one. */
export async function storePortrait(file?: File): Promise<Likeness | undefined> {
  const source = file && { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  const picture = await call("maps.portrait", source).catch(warn);
  return picture ? { picture } : undefined;
}

export function PortraitPicker({ of, onPick }: { of: Character; onPick(portrait: Likeness): void }) {
  async function choosePicture(): Promise<void> {
    const portrait = await storePortrait();
    if (portrait) onPick(portrait);
  }

  return (
    <Menu
      label="Portrait"
      look="quiet"
      class="portrait-button"
      face={<Portrait of={of.portrait} side={of.side} colour={colourOf(state.value, of)} size={72} />}
    >
      <MenuItem icon={ImagePlus} note="Or drop one on this screen" onSelect={choosePicture}>
        Choose a picture…
      </MenuItem>
      <hr />
      <div class="icon-choices">
        {portraitIcons.map(({ name, label }) => (
          <button
            key={name}
            type="button"
            class="menu-item"
            aria-label={label}
            title={label}
            aria-current={"icon" in of.portrait && of.portrait.icon === name}
            onClick={(event) => {
              onPick({ icon: name });
              closePopover(event.currentTarget);
            }}
          >
            <GameIcon name={name} size={28} />
          </button>
        ))}
      </div>
    </Menu>
  );
}
