import { useId, useState } from "preact/hooks";
import { campaign, sendTyped } from "../store";
import { Button, Dialog } from "../ui";
import { closeDialog } from "./actions";
import { NameField } from "./name-field";

export function RenameDialog() {
  const form = useId();
  const [name, setName] = useState(campaign.value.name);

  function rename(event: Event): void {
    event.preventDefault();
    closeDialog();
    sendTyped({ type: "editCampaign", name });
  }

  const footer = (
    <>
      <span class="muted grow">Its file keeps the name it has.</span>
      <Button onClick={closeDialog}>Cancel</Button>
      <Button look="primary" type="submit" form={form} disabled={name.trim() === ""}>
        Rename
      </Button>
    </>
  );
  return (
    <Dialog title="Rename the campaign" footer={footer} onClose={closeDialog}>
      <form id={form} onSubmit={rename}>
        <NameField name={name} onChange={setName} />
      </form>
    </Dialog>
  );
}
