import { Bookmark, BookmarkCheck, Pencil } from "lucide-preact";
import type { Feature } from "../../../../rules/records/features/feature";
import { campaign, send } from "../../store";
import { Button } from "../../ui";
import { card } from ".";
import { stuntInMaking } from "./stunt-in-making";

/** For a stunt that was made on the spot. */
export function StuntTools({ stunt }: { stunt: Feature }) {
  const isKept = campaign.value.stunts.some((each) => JSON.stringify(each) === JSON.stringify(stunt));
  const edit = () => {
    stuntInMaking.value = { stunt, target: card.target.value?.id };
  };
  return (
    <div class="row">
      <Button look="quiet" icon={Pencil} onClick={edit}>
        Edit
      </Button>
      <Button
        look="quiet"
        icon={isKept ? BookmarkCheck : Bookmark}
        disabled={isKept}
        onClick={() => void send({ type: "keepStunt", stunt })}
      >
        {isKept ? "Kept as a house rule" : "Keep as a house rule"}
      </Button>
    </div>
  );
}
