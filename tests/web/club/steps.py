def look_again(one):
    """Spare the test the wait for the page's next request."""
    one.page.evaluate("dispatchEvent(new Event('online'))")


def member(one, name):
    return one.page.locator(".members li").filter(has_text=name)


def shown_link(one):
    return one.page.get_by_label("The circle’s link", exact=True).input_value()
