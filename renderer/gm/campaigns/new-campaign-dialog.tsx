import { useId, useState } from "preact/hooks";
import { games } from "../../../rules/games";
import { call } from "../bridge";
import { state } from "../store";
import { Button, Dialog, Segmented, warn } from "../ui";
import { closeDialog } from "./actions";
import { NameField } from "./name-field";

const STARTS = [
  { value: false, label: "An empty campaign" },
  { value: true, label: "The sample party and encounters" },
];

export function NewCampaignDialog() {
  const form = useId();
  const [name, setName] = useState("");
  const [game, setGame] = useState(state.value.game.id);
  const [sample, setSample] = useState(false);

  function create(event: Event): void {
    event.preventDefault();
    call("files.create", { name, game, sample }).catch(warn);
  }

  const footer = (
    <>
      <span class="muted grow">Next you choose where to keep its file.</span>
      <Button onClick={closeDialog}>Cancel</Button>
      <Button look="primary" type="submit" form={form} disabled={name.trim() === ""}>
        Create…
      </Button>
    </>
  );
  return (
    <Dialog title="New campaign" width={540} footer={footer} onClose={closeDialog}>
      <form id={form} class="campaign-form" onSubmit={create}>
        <NameField name={name} onChange={setName} />
        <fieldset class="stack">
          <legend class="eyebrow">Game</legend>
          {games.map(({ id, title, pitch }) => (
            <label key={id} class="game-choice">
              <input type="radio" name="game" checked={id === game} onChange={() => setGame(id)} />
              <strong>{title}</strong>
              <span class="muted">{pitch}</span>
            </label>
          ))}
        </fieldset>
        <div class="stack">
          <span class="eyebrow">Start with</span>
          <Segmented label="Start with" value={sample} options={STARTS} onChange={setSample} />
        </div>
      </form>
    </Dialog>
  );
}
