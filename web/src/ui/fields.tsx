import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { attempt } from "../client/notices";
import { openFile } from "../client/files";

interface Labelled<T> {
  label: string;
  /** A few words under the field. */
  about?: string;
  /** Whether only a screen reader gets the label, as the field's place makes it plain. */
  isLabelHidden?: boolean;
  value: T;
  onChange: (value: T) => void;
}

function Frame(
  props: Omit<Labelled<never>, "value" | "onChange"> & { id: string; children: JSX.Element },
) {
  return (
    <div class="field">
      <label for={props.id} class={props.isLabelHidden ? "unseen" : undefined}>
        {props.label}
      </label>
      {props.children}
      {props.about && <small id={`${props.id}-about`}>{props.about}</small>}
    </div>
  );
}

interface TextProps extends Labelled<string> {
  placeholder?: string;
  /** Whether a phone shows its number pad, which has no minus sign. */
  isNumber?: boolean;
  /** Whether a button beside it changes the sign. */
  isSigned?: boolean;
  isInvalid?: boolean;
}

export function TextField(props: TextProps): JSX.Element {
  const id = useId();
  const negate = () =>
    props.onChange(/^[-−]/.test(props.value) ? props.value.slice(1) : `-${props.value}`);
  return (
    <Frame {...props} id={id}>
      <div class="row">
        <input
          id={id}
          value={props.value}
          placeholder={props.placeholder}
          inputMode={props.isNumber ? "numeric" : "text"}
          maxLength={200}
          autocomplete="off"
          spellcheck={false}
          aria-invalid={props.isInvalid}
          aria-describedby={props.about && `${id}-about`}
          onFocus={(event) => props.isNumber && props.value !== "-" && event.currentTarget.select()}
          onInput={(event) => props.onChange(event.currentTarget.value)}
          onKeyDown={({ key, currentTarget: field }) =>
            key === "Enter" && !field.form && field.blur()
          }
        />
        {props.isSigned && (
          <button type="button" aria-label="Change the sign" onClick={negate}>
            ±
          </button>
        )}
      </div>
    </Frame>
  );
}

/** Each option is its value and its label. */
export function SelectField(
  props: Labelled<string> & { options: [string, string][] },
): JSX.Element {
  const id = useId();
  return (
    <Frame {...props} id={id}>
      <select
        id={id}
        value={props.value}
        aria-describedby={props.about && `${id}-about`}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Frame>
  );
}

/** A few choices side by side. */
export function Choices<T extends string>(
  props: Labelled<T> & { options: [T, string][] },
): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choices">
      <legend class={props.isLabelHidden ? "unseen" : undefined}>{props.label}</legend>
      <div>
        {props.options.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Tick(props: Labelled<boolean>): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={props.value} onChange={() => props.onChange(!props.value)} />
      {props.label}
    </label>
  );
}

/** Options for the whole numbers from `least` to `most`. */
export function counts(least: number, most: number): [string, string][] {
  return Array.from({ length: most - least + 1 }, (_, index) => [
    `${least + index}`,
    `${least + index}`,
  ]);
}

export function OpenFile({
  label,
  onOpened,
}: {
  label: string;
  onOpened?: () => void;
}): JSX.Element {
  const choose = (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    // The same file may be chosen again, once it is mended.
    input.value = "";
    if (file) attempt(() => openFile(file).then(onOpened));
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
