/** A small virtual DOM: a view is plain objects, and the page is patched to match, so focus survives. */

import { drawGearOutline } from "./gear-outline";

/** A function is an event handler, as in `onclick`. Anything else is an attribute. */
export type Props = Record<string, string | number | boolean | null | undefined | object>;
export type Child = VNode | string | number | false | null | undefined | Child[];

/** An empty `<svg>`, then one element for each part of the scene. */
export type Art = string[];

export interface VNode {
  name: string;
  props: Props;
  children: (VNode | string)[];
  /** A picture that stands in place of children. */
  art?: Art;
  /** Whether the children are written by other means, and must be left alone. */
  isUnmanaged?: boolean;
}

/** Describe an element. `"div.a.b"` has the classes `gl-a` and `gl-b`. Text stays text. */
export function h(selector: string, props: Props = {}, ...children: Child[]): VNode {
  const [name = "div", ...classes] = selector.split(".");
  // A child that is absent becomes empty text, so that those after it keep their places.
  const flatten = (child: Child): (VNode | string)[] => {
    if (Array.isArray(child)) return child.flatMap(flatten);
    return [typeof child === "number" ? `${child}` : child || ""];
  };
  const className = classes.map((each) => `gl-${each}`).join(" ") || null;
  return { name, props: { class: className, ...props }, children: flatten(children) };
}

/** Describe a holder for SVG that Python wrote. A part is parsed only when it has changed. */
export function picture(selector: string, art: Art, props: Props = {}): VNode {
  return { ...h(selector, props), art: [...art] };
}

/** Describe an element whose content is written directly, or is `markup` that Python wrote. */
export function unmanaged(selector: string, props: Props & { markup?: string } = {}): VNode {
  return { ...h(selector, props), isUnmanaged: true };
}

/** Change an element that was drawn as `old` into `next`, keeping every node that can be kept. */
export function patch(element: Element, old: VNode, next: VNode): void {
  for (const name of Object.keys({ ...old.props, ...next.props })) {
    if (old.props[name] !== next.props[name]) setProp(element, name, next.props[name]);
  }
  if (element instanceof HTMLOptionElement) element.selected = !!next.props.selected;
  const isBox = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  if (isBox && "value" in next.props) {
    // What is being typed is left alone, unless the value has really changed.
    const stale = old.props.value !== next.props.value || !element.matches(":focus");
    if (stale && element.value !== next.props.value) element.value = `${next.props.value}`;
  }
  if (next.isUnmanaged) return;
  if (next.art) {
    patchPicture(element, old.art ?? [], next.art);
    return;
  }
  trimChildren(element, next.children.length);
  next.children.forEach((child, index) => {
    const node = element.childNodes[index];
    const before = old.children[index];
    if (child === before) return;
    if (typeof child === "string") replaceOrAppend(element, node, document.createTextNode(child));
    else if (typeof before === "object" && before.name === child.name) {
      patch(node as Element, before, child);
    } else {
      const created = document.createElement(child.name);
      patch(created, h(child.name), child);
      replaceOrAppend(element, node, created);
    }
  });
}

function setProp(element: Element, name: string, value: Props[string]): void {
  if (name.startsWith("on")) Object.assign(element, { [name]: value ?? null });
  else if (name === "markup") morphChildren(element, parse(`<div>${value ?? ""}</div>`));
  else if (name.startsWith("aria-") && value != null) element.setAttribute(name, `${value}`);
  else if (value === false || value == null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : `${value}`);
}

function replaceOrAppend(parent: Element, old: ChildNode | undefined, node: Node): void {
  if (old) old.replaceWith(node);
  else parent.append(node);
}

function patchPicture(container: Element, old: Art, [emptySvg, ...parts]: Art): void {
  if (emptySvg !== old[0]) {
    const fresh = parse(emptySvg);
    if (container.firstElementChild) copyAttributes(container.firstElementChild, fresh);
    else container.append(fresh);
  }
  const svg = container.firstElementChild as Element;
  trimChildren(svg, parts.length);
  const changed = [...parts.entries()].filter(([index, part]) => part !== old[index + 1]);
  const fresh = [...parse(`<svg>${changed.map(([, part]) => part).join("")}</svg>`).childNodes];
  for (const [at, [index]] of changed.entries()) morph(svg, index, fresh[at] as Node);
  svg.querySelectorAll<SVGElement>("[data-tooth]:not([d])").forEach(drawGearOutline);
}

function parse(markup = ""): Element {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content.firstChild as Element;
}

function trimChildren(parent: Element, count: number): void {
  while (parent.childNodes.length > count) parent.lastChild?.remove();
}

function copyAttributes(live: Element, fresh: Element): void {
  let isChanged = false;
  for (const { name, value } of fresh.attributes) {
    if (live.getAttribute(name) === value) continue;
    live.setAttribute(name, value);
    isChanged ||= name !== "style";
  }
  // A gear keeps the outline that was cut for it, unless its size has changed.
  const kept = fresh.hasAttribute("data-tooth") && !isChanged ? "d" : "";
  for (const name of live.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== kept) live.removeAttribute(name);
  }
}

function morphChildren(live: Element, fresh: Element): void {
  trimChildren(live, fresh.childNodes.length);
  for (const [at, child] of [...fresh.childNodes].entries()) morph(live, at, child);
}

/** Make one child of `parent` like `fresh`. Nodes that are kept keep their animations. */
function morph(parent: Element, index: number, fresh: Node): void {
  const live = parent.childNodes[index];
  if (live instanceof Element && fresh instanceof Element && live.tagName === fresh.tagName) {
    copyAttributes(live, fresh);
    morphChildren(live, fresh);
  } else if (!live?.isEqualNode(fresh)) replaceOrAppend(parent, live, fresh);
}
