"""Reads or presses a part of the open game through AT-SPI, as a screen reader on Linux does."""

import argparse
import sys

import pyatspi  # type: ignore[import-not-found]


def is_in_game(node: pyatspi.Accessible) -> bool:
    return bool(node) and node.name.lower().startswith("everdelve")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("verb", choices=["read", "press"])
    parser.add_argument("name", help="a button's whole name, or a part of any text")
    arguments = parser.parse_args()

    def is_wanted(node: pyatspi.Accessible) -> bool:
        if arguments.verb == "read":
            return arguments.name in node.name
        return node.name == arguments.name and "button" in node.getRoleName()

    games = filter(is_in_game, pyatspi.Registry.getDesktop(0))
    found = next(filter(None, (pyatspi.findDescendant(game, is_wanted) for game in games)), None)
    if found is None:
        sys.exit(f"There is no {arguments.name!r} on screen.")
    if arguments.verb == "press":
        found.queryAction().doAction(0)


if __name__ == "__main__":
    main()
