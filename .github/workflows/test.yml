name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # Desktop VS Code needs a screen, which the Linux runner lacks.
          - os: ubuntu-latest
            display: xvfb-run -a
            suites: lint unit cli protocol host workbench
          # Neovim and code-server are set up only for Linux. The workbench suite needs code-server.
          - os: macos-latest
            suites: unit cli host
            partial-suites: '"test/protocol/*.test.ts" --ignore "**/neovim.test.ts"'
          # The faults and manual tests need a POSIX shell, file modes and symbolic links.
          - os: windows-latest
            suites: unit host
            partial-suites: '"test/{cli,protocol}/*.test.ts" --ignore "**/{faults,manual,neovim}.test.ts"'
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          # The oldest major version that package.json allows.
          node-version: 20
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os == 'Linux'
      - run: npm ci
      # The host suite falls back to code-server when this download fails, which here must be an error.
      - name: Download desktop VS Code
        run: >-
          ${{ matrix.display }} npx tsx -e "require('./scripts/programs').downloadedVsCode().then((path) => process.exit(path ? 0 : 1))"
      - name: Run the suites
        id: suites
        run: ${{ matrix.display }} npm test ${{ matrix.suites }}
      - name: Run the portable tests of the other suites
        if: ${{ !cancelled() && matrix.partial-suites && steps.suites.outcome != 'skipped' }}
        run: npx mocha ${{ matrix.partial-suites }}
