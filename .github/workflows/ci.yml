name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# A new push replaces a pull request's run. On main it waits, so that deployments keep their order.
concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    name: ${{ matrix.stage }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        stage: [lint, types, unit, size, browser, hosts, stories]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      # Node 20 comes with npm 10, which can fail to install Vite 8 into the test projects.
      - if: matrix.stage == 'hosts'
        run: npm install --global npm@11
      - run: .ci/run ${{ matrix.stage }}

  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: .ci/run storybook
      - run: mv .storybook/dist apps/demo/dist/storybook
      - uses: actions/upload-pages-artifact@v4
        with:
          path: apps/demo/dist

  deploy:
    if: github.event_name == 'push'
    needs: [check, site]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
