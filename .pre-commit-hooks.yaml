- id: btdoc-check
  name: Check the agents' instruction files
  entry: btdoc check
  language: golang
  # A change to one file can break a link in another.
  pass_filenames: false
  always_run: true

- id: btdoc-draw
  name: Check that a committed diagram is fresh
  entry: btdoc draw --check
  language: golang
  pass_filenames: false
  always_run: true
