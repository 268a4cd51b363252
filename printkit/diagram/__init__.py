"""In: a played example, or a figure's key. Out: its narration, and annotated pictures of the table.

`narration` turns a run into beats, `storyboard` groups them into shots, `framing` lays out each shot, and `compose`
draws the pieces and the `marks` into a `Picture`.
"""
