version: 2
updates:
  - package-ecosystem: github-actions
    directories: [/, /.github/actions/tools]
    schedule:
      interval: monthly
    groups:
      actions:
        patterns: ["*"]
