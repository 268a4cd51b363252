"""What one build of a site keeps in memory for the next, so that `site serve` repeats only what an edit changed."""
