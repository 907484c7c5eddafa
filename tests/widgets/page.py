"""Standing in for the page, without a browser."""


def deliver(widget, message):
    """Hand a message to a widget as its comm would, and return the reply."""
    replies = []
    widget.send = replies.append
    widget._handle_custom_msg(message, [])
    (reply,) = replies
    return reply


def ask(widget, move, *args):
    return deliver(widget, {"id": "1", "move": move, "args": list(args)})


def share_storage(widget, storage):
    """Do for a campaign what its page does: send what a browser has stored, then store the answer."""

    def stops():
        return [stop for row in widget._channel.shown["map"] for stop in row["levels"]]

    keys = [stop["key"] for stop in stops()]
    entries = [[key, storage.get(f"gearlab.progress.v1.{key}")] for key in keys]
    ticks = [key for key in keys if f"gearlab.solved.v1.{key}" in storage]
    assert ask(widget, "progress", entries, ticks)["result"]
    for stop in stops():
        if stop["entry"]:
            storage[f"gearlab.progress.v1.{stop['key']}"] = stop["entry"]
