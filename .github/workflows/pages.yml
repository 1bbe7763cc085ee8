name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  test:
    # A fixed Ubuntu, since the names of its packages change.
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/cache@v6
        with:
          path: ~/.cache/coincube
          key: tools-${{ hashFiles('crates/xtask/src/*_tools.rs') }}
      # A fixed Rust, so that a new lint cannot hold up a release.
      - run: rustup toolchain install 1.95 && rustup default 1.95
      # `cargo xtask webkit` installs these by itself only for root.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb xauth xdotool poppler-utils
      # This leaves the site that it tested in dist.
      - run: cargo xtask test
        env:
          COINCUBE_URL: ${{ steps.pages.outputs.base_url }}
      - run: cargo xtask webkit --site dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
