apiVersion: example.com/v1
kind: Sample
metadata: &m {name: a}
spec:
  name: |-
    two
    lines
  "on": yes
  count: 0x1f
  ratio: 1.5e3
  blob: !!binary aGk=
  any: {<<: *m, 1: ~, 'q': ["\t\u00e9", 0o7, 1_000]}
---
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Other
  text: > # folded
    a b
