# Publishes the version of a pushed tag, such as v0.2.0. It needs the secrets VSCE_PAT and OVSX_PAT.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm run check
      - run: npm test -- unit cli claude
      - name: Package, with pictures and links that point into this repository
        run: |
          npm pkg set repository.type=git "repository.url=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          npm run package -- context-guard.vsix
      - uses: actions/upload-artifact@v4
        with:
          name: vsix
          path: context-guard.vsix

  # One job for each store, so that one which failed can be run again by itself.
  marketplace:
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          name: vsix
      - run: npx --yes @vscode/vsce@3.9.2 publish --skip-duplicate --packagePath context-guard.vsix
        env:
          VSCE_PAT: ${{ secrets.VSCE_PAT }}

  open-vsx:
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          name: vsix
      - run: npx --yes ovsx@1.5.0 publish --skip-duplicate context-guard.vsix
        env:
          OVSX_PAT: ${{ secrets.OVSX_PAT }}
