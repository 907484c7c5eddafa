/** Controls that look and behave alike in every widget. */

import { type Child, h, type Props, type VNode } from "./dom";

/** A button. One that is off keeps its focus, which the `disabled` attribute would drop. */
export function button(
  selector: string,
  press: () => void,
  { off = false, ...props }: Props & { off?: boolean },
  ...children: Child[]
): VNode {
  const onclick = () => off || press();
  return h(
    `button${selector}`,
    { type: "button", "aria-disabled": off, onclick, ...props },
    children,
  );
}

/** A labelled dropdown. Each option is its value, then its text. */
export function dropdown(
  label: string,
  options: [string, string][],
  chosen: string,
  choose: (value: string) => void,
): VNode {
  const onchange = (event: Event) => choose((event.target as HTMLSelectElement).value);
  const entries = options.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  return h(
    "label.field",
    {},
    h("span", {}, label),
    h("select", { "aria-label": label, onchange }, entries),
  );
}

/** A labelled box to type in, of several lines if it has `rows`. Enter is the same as the first of the `buttons`. */
export function textField(
  label: string,
  props: Props,
  submit: () => void,
  ...buttons: Child[]
): VNode {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  const plain = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const box = props.rows
    ? h("textarea", { "aria-label": label, ...props })
    : h("input", { ...plain, "aria-label": label, ...props });
  return h("form.row", { onsubmit }, h("label.field", {}, h("span", {}, label), box), buttons);
}

/** A widget's name and its figures, with anything else `between` them. */
export function heading(name: string, figures: Record<string, Child>, ...between: Child[]): VNode {
  return h("div.head", {}, h("b.name", {}, name), between, stats(figures));
}

/** A row of named figures. */
export function stats(entries: Record<string, Child>): VNode {
  const items = Object.entries(entries).map(([name, value]) =>
    h("p", {}, h("span", {}, `${name} `), h("b", { "data-stat": name }, value)),
  );
  return h("div.stats", {}, items);
}

/** The live region. `detail` is only spoken: it says what others read off the picture. */
export function status(tone: string, message: Child, detail: string): VNode {
  return h(
    "div.status",
    { role: "status", "data-tone": tone },
    h("span.message", {}, message),
    h("span.spoken", {}, ` ${detail}`),
  );
}
