import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { PigRules } from "../client/rules";
import { catalogue } from "../client/worker";
import { SelectField, counts } from "./fields";

export function PigRulesPicker({ rules }: { rules: Signal<PigRules> }): JSX.Element {
  const [{ base, bad_face }, presets] = [rules.value, catalogue.value?.pig_presets ?? []];
  return (
    <div class="row fill top">
      <SelectField
        label="Rules"
        about={presets.find(([name]) => name === base)?.[1]}
        value={base}
        options={presets.map(([name]) => [name, name])}
        onChange={(chosen) => (rules.value = { base: chosen, bad_face })}
      />
      {base === "pig" && (
        <SelectField
          label="Bad face"
          value={bad_face}
          options={counts(1, 6)}
          onChange={(chosen) => (rules.value = { base, bad_face: chosen })}
        />
      )}
    </div>
  );
}
