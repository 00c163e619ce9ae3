import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { worker } from "../client/worker";
import { exportFile } from "../client/files";
import { attempt } from "../client/notices";
import { Confirm } from "./Dialog";
import { IconButton } from "./Icon";

interface Props {
  /** Its name on the storage. */
  name: string;
  onDeleted: () => void;
}

/** Deletes a stored file, after asking. */
export function DeleteButton({ name, what, onDeleted }: Props & { what: string }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const question = {
    title: `Delete ${what}?`,
    text: "It cannot be brought back.",
    yes: "Delete",
    no: "Keep it",
  };
  const onAnswer = (yes: boolean) => {
    setAsking(false);
    if (yes) attempt(() => worker.deleteFile(name).then(onDeleted));
  };
  return (
    <>
      <IconButton icon="trash" label={`Delete ${what}`} onClick={() => setAsking(true)} />
      {isAsking && <Confirm question={question} onAnswer={onAnswer} />}
    </>
  );
}

/** A file that is damaged or newer. Only the player can remove it, and they can save a copy first. */
export function Unreadable({ name, fault, onDeleted }: Props & { fault: string }): JSX.Element {
  return (
    <div class="fault row">
      <p class="grow">{fault}</p>
      <IconButton icon="download" label="Download a copy" onClick={() => exportFile(name)} />
      <DeleteButton name={name} what="what cannot be read" onDeleted={onDeleted} />
    </div>
  );
}
