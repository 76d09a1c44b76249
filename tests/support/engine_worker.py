"""The site's engine.js, in a page of a Playwright browser."""

START = """(options) => {
  window.lines = [];
  window.engine = new Worker("engine.js", options);
  engine.onmessage = ({ data }) => lines.push(data);
  engine.onerror = (event) => { event.preventDefault(); lines.push(`failure ${event.message}`); };
}"""
UNTIL = """(pattern) => {
  const place = lines.findIndex((line) => line.match(pattern) || line.startsWith("failure"));
  return place >= 0 && lines.splice(0, place + 1);
}"""


class EngineWorker:
    def __init__(self, page, address, **options):
        self.page = page
        page.goto(f"{address}licences.txt")  # any document of the site will do, and this one starts nothing
        page.evaluate(START, options)

    def send(self, *commands):
        self.page.evaluate("(text) => engine.postMessage(text)", "\n".join(commands))

    def until(self, pattern):
        """The lines up to the first that matches, or to a failure."""
        return self.page.wait_for_function(UNTIL, arg=pattern, polling=20, timeout=240_000).json_value()

    def ask(self, *commands, until="^readyok"):
        self.send(*commands)
        return self.until(until)
