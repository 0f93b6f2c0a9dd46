"""Sets a page of Markdown as lines of type, in design units."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import LEADING, measure

_BODY, _CELL, _HEADINGS = 19, 17, {"h1": 34, "h2": 26}
_GUTTER = 20
_LINK = "#1d5a9c"


class Run(NamedTuple):
    words: str
    face: Face = Face.LABEL
    colour: str = p.INK
    link: str = ""
    size: float = _BODY
    x: float = 0
    y: float = 0


@dataclass
class Section:
    title: str
    y: float
    text: str = ""

    @property
    def anchor(self) -> str:
        return re.sub(r"[^\w -]", "", self.title.lower()).replace(" ", "-")


@dataclass
class Page:
    width: float
    height: float = 16
    runs: list[Run] = field(default_factory=list)
    rules: list[float] = field(default_factory=list)  # across it, at these heights
    sections: list[Section] = field(default_factory=list)


def typeset(markdown: str, width: float) -> Page:
    page = Page(width)
    for block in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        _block(page, block, 0)
        page.height += 12
    return page


def _block(page: Page, node: SyntaxTreeNode, indent: float) -> None:
    match node.type:
        case "heading":
            title = "".join(word.words for word in _words(node, Run("")))
            page.height += 14
            page.sections.append(Section(title, page.height - 14))
            style = Run("", Face.NAME, p.RED_INK, size=_HEADINGS.get(node.tag, _BODY))
            page.height = _flow(page, list(_words(node, style)), 0, page.width)
        case "bullet_list" | "ordered_list":
            for number, item in enumerate(node.children, 1):
                mark = "•" if node.type == "bullet_list" else f"{number}."
                _flow(page, [Run(mark, Face.BOLD, p.FADED_INK)], indent + 6, page.width)
                for child in item.children:
                    _block(page, child, indent + 32)
                page.height += 4
        case "table":
            _table(page, [row.children for part in node.children for row in part.children])
        case _:
            page.height = _flow(page, list(_words(node, Run(""))), indent, page.width)


def _words(node: SyntaxTreeNode, style: Run) -> Iterator[Run]:
    """Each with the space that follows it."""
    match node.type:
        case "strong":
            style = style._replace(face=Face.BOLD)
        case "em":
            style = style._replace(face=Face.ITALIC)
        case "code_inline" | "fence":
            style = style._replace(colour=p.GREEN_INK)
        case "link":
            style = style._replace(colour=_LINK, link=str(node.attrs["href"]))
    for child in node.children:
        yield from _words(child, style)
    if not node.children and node.token:
        text = " " if node.type == "softbreak" else node.content
        yield from (style._replace(words=word) for word in re.findall(r"\S+\s*|\s+", text))


def _width(run: Run) -> float:
    # Between two bars, so that spaces at its ends count.
    return measure(f"|{run.words}|", run.size, run.face, 1) - measure("||", run.size, run.face, 1)


def _flow(page: Page, words: list[Run], left: float, right: float) -> float:
    """From the foot of the page so far. Returns where it ends."""
    x, y, line = left, page.height, words[0].size * LEADING if words else 0
    for word in words:
        if (
            x > left
            and word.words[0].isalnum()
            and x + _width(word._replace(words=word.words.rstrip())) > right
        ):
            x, y = left, y + line
        page.runs.append(word._replace(x=x, y=y + line / 2))
        x += _width(word)
    if page.sections:
        page.sections[-1].text += "".join(word.words for word in words) + " "
    return y + line


def _table(page: Page, rows: list[list[SyntaxTreeNode]]) -> None:
    """Each column has its longest word, and shares the rest by how much it has to say."""
    styles = Run("", size=_CELL), Run("", Face.BOLD, p.RED_INK, size=_CELL)
    cells = [[list(_words(cell, styles[not n])) for cell in row] for n, row in enumerate(rows)]
    widths = [[list(map(_width, cell)) for cell in column] for column in zip(*cells, strict=True)]
    least = [max(max(cell, default=0) for cell in column) + _GUTTER for column in widths]
    wanted = [
        max(map(sum, column)) + _GUTTER - low for column, low in zip(widths, least, strict=True)
    ]
    spare = page.width - sum(least)
    for column in sorted(range(len(wanted)), key=wanted.__getitem__):
        share = min(wanted[column], spare / sum(want >= wanted[column] for want in wanted))
        least[column], spare = least[column] + share, spare - share
    for row in cells:
        page.height += 5
        ends = (
            _flow(page, cell, sum(least[:n]), sum(least[: n + 1]) - _GUTTER + 1)
            for n, cell in enumerate(row)
        )
        page.height = max(ends) + 5
        page.rules.append(page.height)
