"""Opens other people's PDF files, for `read` to find their cards and for `draw` to place them.

In: a file's bytes. Out: its pages, what each paints where, and any part of a page as a bitmap or as PDF of its own.
Places are in mm from the top left of the page as a viewer shows it.
"""

import threading

# PDFium allows one thread at a time, and a pypdf reader has one position in its file.
LOCK = threading.RLock()
