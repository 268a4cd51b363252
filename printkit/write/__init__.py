"""In: pages of drawings. Out: PDF, SVG and PNG files and a manifest, put in place only when all are complete."""
