"""Timing in the page, and the least that a widget can do, to set the others against."""

COUNTER = '''
import anywidget, traitlets
class Counter(anywidget.AnyWidget):
    _esm = """export default { render({model, el}) {
        el.innerHTML = '<div class="gearlab" data-ready><button>0</button></div>';
        const button = el.querySelector("button");
        button.onclick = () => model.send({});
        model.on("change:count", () => { button.textContent = model.get("count") });
    } }"""
    count = traitlets.Int().tag(sync=True)
counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
counter
'''
ANY_CHANGE = "{subtree: true, childList: true, attributes: true}"


def move_to_frame(watched, move, pause=250, changes=ANY_CHANGE):
    """Time 24 moves, each to the end of the first frame that is drawn after `watched` changes.

    `move` is a JavaScript function of the watched element and the move's number. `changes` has the
    options of a MutationObserver.
    """
    return watched.evaluate(
        f"""async watched => {{
            const times = [];
            for (let i = 0; i < 24; i++) {{
                await new Promise(go => setTimeout(go, {pause} + (i * 7) % 17));
                const changed = new Promise(go => {{
                    const watcher = new MutationObserver(() => {{ watcher.disconnect(); go() }});
                    watcher.observe(watched, {changes});
                }});
                const start = performance.now();
                ({move})(watched, i);
                await changed;
                await new Promise(go => requestAnimationFrame(() => setTimeout(go)));
                times.push(performance.now() - start);
            }}
            return times;
        }}"""
    )


def clicks(selectors):
    """A move that clicks each of some selectors in turn."""
    return f"(root, i) => root.querySelector({selectors}[i % {len(selectors)}]).click()"
