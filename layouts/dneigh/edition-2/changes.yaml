values:
  or-new-row: Or take none, and deal a new row instead.
