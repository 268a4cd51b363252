"""In: Markdown pages and a kit. Out: rules and examples, their verification, a site and a printed rulebook."""
