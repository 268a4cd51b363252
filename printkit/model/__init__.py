"""The data that describes a game. It uses only the standard library, so that it also runs in a browser.

In: values that `read` has taken from a game's files. Out: a frozen Kit, which `draw` and `engine` use. Lengths are in
mm. `kit_to_data` stores each dataclass under the names of its module, class and fields, so keep those names.
"""
