import { position } from "./position";
import { type NamedRules, houseRules } from "./preferences";
import { forms } from "./seats";

/** A goal that was typed for the earlier rules is dropped, or it would overrule the new ones'. */
export function chooseRules(rules: NamedRules): void {
  houseRules.value = rules;
  for (const form of [forms.hotdice, forms.pad]) form.value = { ...form.value, goal: "" };
  position.value = { ...position.value, goal: "" };
}
