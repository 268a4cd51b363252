site_name: printkit
site_description: Print-and-play games, with rules whose every example has been played.
site_dir: ../build/site
theme:
  name: materialx
  topbar_style: primary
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
  - printkit: {translations: [de]}
# The pages of earlier editions are verified and printed, and not published.
exclude_docs: edition-*/
validation:
  anchors: warn
  omitted_files: warn
# The plugin lists each game after the home page.
nav:
  - Home: index.md
  - Printing a game:
      - manual/printing/index.md
      - manual/printing/printer.md
      - manual/printing/assembly.md
      - manual/printing/pdf.md
      - manual/printing/rules.md
      - manual/printing/playing.md
  - Designing a game:
      - manual/designing/index.md
      - Tutorial without programming: manual/designing/table-tutorial.md
      - Tutorial with a rules program: manual/designing/tutorial.md
      - manual/designing/cards.md
      - manual/designing/studio.md
      - manual/designing/layouts.md
      - manual/designing/recipes.md
      - manual/designing/prototypes.md
      - manual/designing/rulebook.md
      - manual/designing/zones.md
      - manual/designing/engine.md
      - manual/designing/examples.md
      - manual/designing/balance.md
      - manual/designing/site.md
      - manual/designing/exports.md
      - manual/designing/languages.md
      - manual/designing/editions.md
  - Mechanisms:
      - manual/mechanisms/index.md
      - manual/mechanisms/scores.md
      - manual/mechanisms/rounds.md
      - manual/mechanisms/simultaneous.md
      - manual/mechanisms/secrets.md
      - manual/mechanisms/money.md
      - manual/mechanisms/effects.md
      - manual/mechanisms/piece-state.md
      - manual/mechanisms/tiles.md
      - manual/mechanisms/routes.md
      - manual/mechanisms/expansions.md
  - Reference:
      - Contents and glossary: manual/reference/index.md
      - manual/reference/commands.md
      - manual/reference/tables.md
      - manual/reference/automatic.md
      - manual/reference/pdf.md
      - manual/reference/layout.md
      - manual/reference/elements.md
      - manual/reference/text.md
      - manual/reference/pictures.md
      - manual/reference/markdown.md
      - manual/reference/pages.md
      - manual/reference/word.md
      - manual/reference/book.md
      - manual/reference/zones.md
      - manual/reference/engine.md
      - manual/reference/simulation.md
      - manual/reference/site.md
      - manual/reference/exports.md
      - manual/reference/files.md
      - manual/reference/safety.md
      - manual/changelog.md
  - Working on printkit:
      - manual/contributing/index.md
      - manual/contributing/testing.md
      - manual/architecture.md
      - manual/speed.md
