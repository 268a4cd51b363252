site_name: printkit
site_description: Print-and-play games, with rules whose every example has been played.
site_dir: ../build/site
theme:
  name: material
  custom_dir: theme
  font: false
  features: [navigation.footer, navigation.top, content.code.copy]
  icon: {logo: material/dice-5}
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: indigo
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: indigo
      toggle: {icon: material/weather-sunny, name: Switch to light mode}
extra: {generator: false}
markdown_extensions:
  - admonition
  - def_list
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}
plugins:
  - printkit
# The pages of earlier editions are verified and printed, and not published.
exclude_docs: edition-*/
validation:
  anchors: warn
  omitted_files: warn
# The plugin lists each game after the home page.
nav:
  - Home: index.md
  - Manual:
      - Printing and assembly: manual/printing.md
      - From a spreadsheet to a rulebook: manual/tutorial.md
      - Tables: manual/tables.md
      - Cards without a layout: manual/automatic.md
      - Layouts: manual/layouts.md
      - Type: manual/type.md
      - Pictures: manual/pictures.md
      - Recipes for cards: manual/recipes.md
      - Languages: manual/languages.md
      - Rules pages and examples: manual/rules-pages.md
      - Verifying and comparing: manual/verifying.md
      - Writing a game's rules: manual/engine.md
      - "The engine: reference": manual/engine-reference.md
      - Editions: manual/editions.md
      - The site: manual/site.md
      - Playing in a browser: manual/playing.md
      - Playing and simulating: manual/simulating.md
      - Exports: manual/exports.md
      - Command line: manual/commands.md
      - Safety and limits: manual/safety.md
      - Changelog: manual/changelog.md
      - Speed: manual/speed.md
      - Architecture: manual/architecture.md
