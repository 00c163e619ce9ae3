import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../client/answer";
import { catalogue, worker } from "../client/worker";
import { addressOf, download } from "../client/files";
import { attempt, notify } from "../client/notices";
import { type NamedRules, preset } from "../client/preferences";
import { goBack, rewrite } from "../client/route";
import { type RulesScreen, chooseRules, houseRules, idleScreens } from "../client/rules";
import type { FormRow, Rulebook } from "../generated/types";
import { Confirm, Dialog } from "../ui/Dialog";
import { Card, Fault, Page } from "../ui/Page";
import { DeleteButton, Unreadable } from "../ui/Unreadable";
import { OpenFile, SelectField, TextField } from "../ui/fields";

const SECTIONS: [string | null, string][] = [
  [null, "The game"],
  ["scoring", "Scoring"],
  ["penalty", "Penalty for busts"],
];

/** What messengers add to a link that passes through them. */
const TRACKING_KEY = /^(fbclid|gclid|igshid|utm_\w+)$/;

/** The name of rules that are not a preset. */
function ownName({ title, answers }: NamedRules): string {
  return title === answers.base ? "" : title;
}

function linkedRules(query: URLSearchParams, screen: RulesScreen): NamedRules {
  const pairs = [...query].filter(([key]) => !TRACKING_KEY.test(key));
  const { name = "", ...answers } = Object.fromEntries(pairs);
  const isPreset = Object.keys(answers).join() === "base";
  const title = name.slice(0, 200) || (isPreset && answers.base) || "";
  return pairs.length > 0 ? { title, answers } : houseRules[screen].peek();
}

interface RowProps {
  row: FormRow;
  value: string;
  isInvalid: boolean;
  onChange: (value: string) => void;
}

function Setting({ row: { label, about, choices }, ...props }: RowProps): JSX.Element {
  if (choices.length === 0) return <TextField {...{ label, about, ...props }} />;
  const words = choices.includes(props.value) ? choices : [...choices, props.value];
  return (
    <SelectField
      {...{ label, about, ...props }}
      options={words.map((word) => [word, word.replaceAll("-", " ")])}
    />
  );
}

function Share({
  rules,
  book,
  onClose,
}: {
  rules: NamedRules;
  book: Rulebook;
  onClose: () => void;
}): JSX.Element {
  const link = new URL(addressOf({ ...rules, answers: book.answers }), location.href).href;
  const copy = async () => {
    await navigator.clipboard.writeText(link);
    onClose();
    notify({ text: "The link is copied.", isBrief: true });
  };
  return (
    <Dialog title="Share these rules" onClose={onClose}>
      <input
        aria-label="Link"
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row fill">
        <button onClick={() => download(`${rules.title || "house rules"}.toml`, book.file)}>
          Download a rule file
        </button>
        {isSecureContext && (
          <button class="primary" onClick={() => attempt(copy)}>
            Copy the link
          </button>
        )}
      </div>
    </Dialog>
  );
}

function Starts({
  title,
  onChoose,
}: {
  title: string;
  onChoose: (rules: NamedRules) => void;
}): JSX.Element {
  const kept = useAnswer(worker.keptRules);
  return (
    <Card title="Start from">
      <div class="row wrap">
        {catalogue.value?.presets.map((name) => (
          <button
            key={name}
            class="chip"
            aria-pressed={name === title}
            onClick={() => onChoose(preset(name))}
          >
            {name}
          </button>
        ))}
        <OpenFile label="A rule file…" />
      </div>
      <Fault>{kept.fault}</Fault>
      {kept.value?.map((it) =>
        "value" in it ? (
          <div class="row" key={it.name}>
            <button
              class="link grow"
              onClick={() => onChoose({ title: it.title, answers: it.value.answers })}
            >
              {it.title}
            </button>
            <DeleteButton
              name={it.name}
              what={`the rules “${it.title}”`}
              onDeleted={() => {
                for (const screen of idleScreens())
                  if (houseRules[screen].value.title === it.title)
                    chooseRules(screen, preset("classic"));
                if (title === it.title) onChoose(preset("classic"));
                kept.askAgain();
              }}
            />
          </div>
        ) : (
          <Unreadable
            key={it.name}
            name={it.name}
            fault={`“${it.title}” cannot be read. ${it.fault}`}
            onDeleted={kept.askAgain}
          />
        ),
      )}
    </Card>
  );
}

/** `path` names the screen whose rules these are, if they were opened from one. */
export function HouseRules({ path, query }: { path: string; query: URLSearchParams }): JSX.Element {
  const own = Object.hasOwn(houseRules, path) ? (path as RulesScreen) : null;
  const [rules, setRules] = useState(() => linkedRules(query, own ?? "hotdice"));
  const [name, setName] = useState(ownName(rules));
  // Rules that were opened here may be replaced by their edit. Those from a link may not.
  const [opened, setOpened] = useState(query.size === 0 ? name : "");
  const [dialog, setDialog] = useState<"share" | "replace" | null>(null);
  const checked = useAnswer(worker.checkRules, rules.answers).value;
  const base = useAnswer(worker.checkRules, { base: rules.answers.base ?? "classic" }).value;
  const usual = base && "sound" in base ? base.sound.values : {};
  const book = checked && "sound" in checked ? checked.sound : null;
  const fault = checked && "fault" in checked ? checked.fault : null;

  const change = (changed: NamedRules) => {
    setRules(changed);
    rewrite(addressOf(changed, own ? `#/rules/${own}` : undefined));
  };
  const adopt = async (replace: boolean) => {
    // The answer in view may be one keystroke behind.
    const latest = await worker.checkRules(rules.answers);
    if (!("sound" in latest)) return;
    const { answers, file } = latest.sound;
    if (name.trim() && !(await worker.keepRules(name.trim(), file, replace || name === opened))) {
      setDialog("replace");
      return;
    }
    const isPreset = Object.keys(answers).length === 1;
    const screens = own ? [own] : idleScreens();
    for (const screen of screens)
      chooseRules(screen, { title: name.trim() || (isPreset && answers.base) || "", answers });
    const users = screens.includes("adviser")
      ? "New games, score pads and the adviser"
      : "New games and score pads";
    if (!own) notify({ text: `${users} now use these rules.`, isBrief: true });
    goBack("#/new/hotdice");
  };
  const replacing = {
    title: `Replace “${name}”?`,
    text: "Other rules are kept under that name.",
    yes: "Replace them",
    no: "Go back",
  };
  return (
    <Page title="House rules" facts={book?.outline} shape="wide">
      <Starts
        title={rules.title}
        onChoose={(chosen) => {
          change(chosen);
          setName(ownName(chosen));
          setOpened(ownName(chosen));
        }}
      />
      <TextField
        label="Keep as"
        about="With a name, they join the presets on this device."
        placeholder="No name"
        value={name}
        onChange={(title) => {
          setName(title);
          change({ ...rules, title });
        }}
      />
      {SECTIONS.map(([section, title]) => (
        <Card key={title} title={title}>
          <div class="settings">
            {catalogue.value?.settings
              .filter((row) => row.section === section)
              .map((row) => (
                <Setting
                  key={row.key}
                  row={row}
                  value={rules.answers[row.key] ?? usual[row.key] ?? ""}
                  isInvalid={fault?.key === row.key}
                  onChange={(value) =>
                    change({ title: name, answers: { ...rules.answers, [row.key]: value } })
                  }
                />
              ))}
          </div>
        </Card>
      ))}
      <div class="sticky stack">
        <Fault>{fault?.message}</Fault>
        <div class="row fill">
          <button class="large" disabled={!book} onClick={() => setDialog("share")}>
            Share
          </button>
          <button
            class="primary large"
            disabled={!book}
            onClick={() => attempt(() => adopt(false))}
          >
            Use these rules
          </button>
        </div>
      </div>
      {dialog === "share" && book && (
        <Share rules={rules} book={book} onClose={() => setDialog(null)} />
      )}
      {dialog === "replace" && (
        <Confirm
          question={replacing}
          onAnswer={(yes) => {
            setDialog(null);
            if (yes) attempt(() => adopt(true));
          }}
        />
      )}
    </Page>
  );
}
