"""Open a page in Chromium. What must hold for every page is checked here."""

LINKS_LEAD_SOMEWHERE = """[...document.querySelectorAll("a[href^='#']")].every(
    link => document.getElementById(decodeURIComponent(link.hash.slice(1))))"""
# The ratio of the web's accessibility guidelines, for the worst piece of text on the page.
WORST_CONTRAST = """() => {
    const parts = colour => colour.match(/[\\d.]+/g).map(Number);
    const light = colour => parts(colour).slice(0, 3).reduce(
        (sum, c, n) => sum + [.2126, .7152, .0722][n] * ((c / 255 + .055) / 1.055) ** 2.4, .05);
    const behind = node => {
        const colour = getComputedStyle(node).backgroundColor;
        return parts(colour)[3] === 0 ? behind(node.parentElement) : colour;
    };
    return Math.min(...[...document.querySelectorAll("body *")]
        .filter(node => [...node.childNodes].some(c => c.nodeType === 3 && c.data.trim()))
        .map(node => [light(getComputedStyle(node).color), light(behind(node))])
        .map(pair => Math.max(...pair) / Math.min(...pair)));
}"""


class Pages:
    def __init__(self, context):
        self.context = context

    def open(self, path):
        page, requests = self.context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        assert requests == [page.url]
        assert page.locator("script, img, link, iframe").count() == 0
        assert page.evaluate(LINKS_LEAD_SOMEWHERE)
        for scheme, paper in ("dark", "rgb(20, 24, 31)"), ("light", "rgb(255, 255, 255)"):
            page.emulate_media(color_scheme=scheme)
            assert (
                page.evaluate("getComputedStyle(document.documentElement).backgroundColor") == paper
            )
            assert page.evaluate(WORST_CONTRAST) >= 4.5
        for width in 360, 800, 1280:
            page.set_viewport_size({"width": width, "height": 720})
            assert page.evaluate("document.documentElement.scrollWidth") == width
        return page


def text(page, selector):
    return " ".join(" ".join(page.locator(selector).all_inner_texts()).split())
