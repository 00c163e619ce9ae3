import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Question } from "../generated/types";
import { IconButton } from "./Icon";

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
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={(event) => event.target === event.currentTarget && onClose()}
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <div class="dialog-body">
        <div class="dialog-title">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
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
        <button data-once onClick={() => onAnswer(false)}>
          {question.no}
        </button>
        <button class="primary" data-once onClick={() => onAnswer(true)}>
          {question.yes}
        </button>
      </div>
    </Dialog>
  );
}
