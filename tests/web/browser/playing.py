"""Playing at the app's table as a user does. A pile is known by its place in reading order."""

from playwright.sync_api import expect

# Wait until the table has answered all input. Give a point near the top of a card, and one on a pile.
POINTS = """async ([source, cards, target]) => {
    while (document.querySelector(".play-table").ariaBusy) await new Promise((go) => setTimeout(go));
    const piles = document.querySelectorAll(".pile");
    return [[source, cards], [target, 1]].map(([pile, fromTop]) => {
        const { x, y, width } = [...piles[pile].children].at(-fromTop).getBoundingClientRect();
        return [x + width / 2, y + 4];
    });
}"""


def open_game(page, address, route):
    page.goto(f"{address}#/play/{route}")
    expect(page.locator(".play-table.drawn")).to_be_visible()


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
    start, end = page.evaluate(POINTS, [source, cards, target])
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end)
    page.mouse.up()


def tap(page, source, target, cards=1):
    """Tap a card and then its place. With no target, tap once."""
    for point in page.evaluate(POINTS, [source, cards, target or 0])[: 1 if target is None else 2]:
        page.touchscreen.tap(*point)


class Keys:
    """Moves cards with the keyboard alone, from the first pile on. It never waits for an answer."""

    def __init__(self, page):
        self.page, self.pile, self.count = page, 0, page.locator(".pile").count()
        page.locator(".play-heading a").focus()
        page.keyboard.press("Tab")

    def __call__(self, _, source, target, cards=1):
        self.enter(source, cards)
        if target is not None:
            self.enter(target)

    def enter(self, pile, cards=1):
        right, left = (pile - self.pile) % self.count, (self.pile - pile) % self.count
        arrows = ["ArrowRight"] * right if right < left else ["ArrowLeft"] * left
        for key in (*arrows, *["ArrowUp"] * (cards - 1), "Enter"):
            self.page.keyboard.press(key)
        self.pile = pile
