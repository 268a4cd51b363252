"""In: an example in plain words, and a kit with `zones`. Out: its steps, with its pieces and numbers checked.

`recognition` tells such an example from one for the rules, and `playing` makes its moves. `entries` and `holdings`
read `given` and `expect`, which `arranging` and `comparing` apply. `dealing` lets chance fall the same way each time.
"""
