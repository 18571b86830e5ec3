"""A bar chart as SVG, for the docs."""

from collections.abc import Mapping
from html import escape

_WIDTH, _LABELS, _BARS, _LINE = 720, 230, 410, 26


def bar_chart(title: str, groups: Mapping[str, Mapping[str, float]]) -> str:
    """Draw groups of bars on one scale. The first bar of each group stands out."""
    longest = max(value for bars in groups.values() for value in bars.values())
    parts, y = [f'<text x="16" y="30" font-size="17" font-weight="700">{escape(title)}</text>'], 36
    for heading, bars in groups.items():
        y += _LINE + 6
        parts.append(f'<text x="16" y="{y}" font-weight="700">{escape(heading)}</text>')
        for index, (label, value) in enumerate(bars.items()):
            y += _LINE
            length, colour = _BARS * value / longest, "#b9b3a3" if index else "#146863"
            parts += [
                f'<text x="16" y="{y}">{escape(label)}</text>',
                f'<rect x="{_LABELS}" y="{y - 14}" width="{length:.1f}" height="18" rx="2" fill="{colour}"/>',
                f'<text x="{_LABELS + length + 8:.1f}" y="{y}">{value:.1f}</text>',
            ]
    frame = f'viewBox="0 0 {_WIDTH} {y + 20}" width="{_WIDTH}" font-family="sans-serif" font-size="14" fill="#1d2a2e"'
    page = f'<title>{escape(title)}</title><rect width="100%" height="100%" rx="10" fill="#fffdf8"/>'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', page, *parts, "</svg>\n"])
