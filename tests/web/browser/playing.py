"""Playing at the app's table as a user does. A pile is known by its place in reading order.

A move is a source, a target and a count of cards. One with no target is a tap on the stock.
"""

from contextlib import contextmanager

from playwright.sync_api import expect

# Wait until the table has answered all input. Give a point near the top of a card, and one on any target.
POINTS = """async ([source, target, cards]) => {
    const table = document.querySelector(".play-table");
    while (table.ariaBusy)
        await new Promise((go) =>
            new MutationObserver((_, it) => go(it.disconnect())).observe(table, { attributes: true }));
    const piles = table.querySelectorAll(".pile");
    return [[source, cards], [target, 1]].filter(([pile]) => pile !== null).map(([pile, fromTop]) => {
        const { x, y, width } = [...piles[pile].children].at(-fromTop).getBoundingClientRect();
        return [x + width / 2, y + 4];
    });
}"""
CLICKS = f"""async (moves) => {{
    for (const move of moves)
        for (const point of await ({POINTS})(move)) document.elementFromPoint(...point).click();
}}"""
SLOW_SAVES = """() => {
    const send = fetch;
    window.fetch = async (url, options) => {
        const answer = await send(url, options);
        if (url.endsWith("/save")) await new Promise((go) => setTimeout(go, 1000));
        return answer;
    };
    return () => void (window.fetch = send);
}"""


def open_game(page, address, route):
    page.goto(f"{address}#/play/{route}")
    expect(page.locator(".play-table.drawn")).to_be_visible()


@contextmanager
def unpainted(page):
    """Spare the browser from painting each move, which is slow without a graphics card. Input is the same."""
    page.evaluate("document.body.style.opacity = 0")
    try:
        yield
    finally:
        page.evaluate("document.body.style.opacity = ''")


@contextmanager
def slow_saves(page):
    """Hold back the answer to each save, so that the page saves many moves at once, as on a slow disk."""
    restore = page.evaluate_handle(SLOW_SAVES)
    try:
        yield
    finally:
        restore.evaluate("(restore) => restore()")


def button(page, name):
    return page.locator(".play-panel").get_by_role("button", name=name, exact=True)


def card(page, name):
    return page.locator(f".card[aria-label='{name}']")


def cards_in(page, pile):
    """Name a pile's cards, from the bottom up, once the table has answered all input."""
    expect(page.locator(".play-table")).not_to_have_attribute("aria-busy", "true")
    return page.locator(".pile").nth(pile).locator(".card").evaluate_all("all => all.map(it => it.ariaLabel)")


def facts(page):
    return page.locator(".play-facts")


def message(page):
    return page.locator(".play-message")


def deal(page, number):
    button(page, "New game").click()
    page.get_by_label("Deal number").fill(str(number))
    page.keyboard.press("Enter")
    expect(facts(page).get_by_text(f"Deal {number}", exact=True)).to_be_visible()


def drag(page, source, target, cards=1):
    start, end = page.evaluate(POINTS, [source, target, cards])
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end)
    page.mouse.up()


def by_dragging(page, moves):
    for move in moves:
        drag(page, *move)


def by_tapping(page, moves):
    for move in moves:
        for point in page.evaluate(POINTS, move):
            page.touchscreen.tap(*point)


def by_clicks(page, moves):
    """Click whatever lies where a finger would tap, with no press, as a screen reader does.

    The page does it by itself, at a fraction of the cost of sending it each touch.
    """
    page.evaluate(CLICKS, moves)


def by_keyboard(page, moves):
    """Use the keyboard alone, from the first pile on, and never wait for an answer."""
    here, count = 0, page.locator(".pile").count()
    page.locator(".play-heading a").focus()
    page.keyboard.press("Tab")
    for source, target, cards in moves:
        for pile, up in [(source, cards - 1), (target, 0)][: 1 if target is None else 2]:
            right, left = (pile - here) % count, (here - pile) % count
            arrows = ["ArrowRight"] * right if right < left else ["ArrowLeft"] * left
            for key in (*arrows, *["ArrowUp"] * up, "Enter"):
                page.keyboard.press(key)
            here = pile
