import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack, go } from "../client/route";
import type { Question } from "../generated/types";
import { IconButton } from "./Icon";
import { Notices } from "./Notices";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A sheet that rises under the thumb on a phone, and a box on a laptop. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing it, and not only removing it, gives the focus back.
    return () => shown?.close();
  }, [dialog]);
  const close = useRef(onClose);
  useLayoutEffect(() => void (close.current = onClose));
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  const onClick = (event: MouseEvent) => {
    if (event.target === event.currentTarget) onClose();
    // A link must first take the dialog's entry out of the history.
    const address = (event.target as Element).closest("a[href^='#']")?.getAttribute("href");
    if (!address) return;
    event.preventDefault();
    go(address);
  };
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={(event) => event.target === event.currentTarget && onClose()}
      onClick={onClick}
    >
      <div class="dialog-body">
        <div class="dialog-title">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        <Notices />
        {children}
      </div>
    </dialog>
  );
}

export function Confirm(props: {
  question: Question;
  onAnswer: (yes: boolean) => void;
}): JSX.Element {
  const { question, onAnswer } = props;
  return (
    <Dialog title={question.title} onClose={() => onAnswer(false)}>
      <p>{question.text}</p>
      <div class="row fill">
        <button onClick={() => onAnswer(false)}>{question.no}</button>
        <button class="primary" onClick={() => onAnswer(true)}>
          {question.yes}
        </button>
      </div>
    </Dialog>
  );
}
