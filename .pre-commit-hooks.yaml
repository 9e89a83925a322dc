# Only the cases that changed are checked, and so only those are compared with each other.
- id: carebench-validate
  name: carebench-author validate
  description: Checks changed cases against every rule and probe.
  entry: carebench-author validate
  language: python
  files: (^|/)(case\.ya?ml|policy\.json|review\.json)$
  exclude: (^|/)drafts/
  require_serial: true
