"""Reading the JSON of a Components V2 message."""

ROW, BUTTON, MENU, TEXT, GALLERY = 1, 2, 3, 10, 12


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))


def of_type(components, kind):
    return [component for component in walk(components) if component["type"] == kind]


def words(components):
    return "\n".join(component["content"] for component in of_type(components, TEXT))


def alt_text(components):
    galleries = of_type(components, GALLERY)
    return "\n".join(item["description"] for gallery in galleries for item in gallery["items"])


def labels(components):
    return [button["label"] for button in of_type(components, BUTTON)]


def control(components, verb):
    """The first button or menu whose id starts with `verb`, or is for that shortcut, or None."""
    ids = ((c, c.get("custom_id", "").split("|")) for c in walk(components))
    return next((c for c, parts in ids if parts[0] == verb or parts[::3] == ["tap", verb]), None)


def move_buttons(components):
    """Each move's canonical text, and its button."""
    buttons = of_type(components, BUTTON)
    return {b["custom_id"].split("|")[3]: b for b in buttons if b["custom_id"].startswith("move|")}


def hinted(components):
    return [button for button in of_type(components, BUTTON) if button.get("emoji")]


def assert_within_limits(components):
    everything = list(walk(components))
    ids = [component["custom_id"] for component in everything if "custom_id" in component]
    assert len(everything) <= 40
    assert len(words(components)) <= 4000
    assert len(ids) == len(set(ids))
    assert all(len(each) <= 100 for each in ids)
    assert all(1 <= len(row["components"]) <= 5 for row in of_type(components, ROW))
    assert all(len(label) <= 80 for label in labels(components))
    for menu in of_type(components, MENU):
        assert 1 <= len(menu["options"]) <= 25
        assert len(menu.get("placeholder", "")) <= 150
        for part in ("label", "description"):
            assert all(len(option.get(part, "")) <= 100 for option in menu["options"])
    for gallery in of_type(components, GALLERY):
        assert all(0 < len(item["description"]) <= 1024 for item in gallery["items"])
