def choose(one, name):
    """Press the button of the open dialog whose words include `name`."""
    one.press(one.page.get_by_role("dialog").get_by_role("button", name=name))
